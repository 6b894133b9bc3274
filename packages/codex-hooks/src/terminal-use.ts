// When a TUI last used its terminal. Only times and counts are read, never what was typed or drawn.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { ProcessInfo } from '@dirigo/reporter/node';

export function timesOf({ tty = '' }: ProcessInfo): { readAt: number; drawnAt: number } {
  const { atimeMs = 0, mtimeMs = 0 } = statSync(tty, { throwIfNoEntry: false }) ?? {};
  return { readAt: atimeMs, drawnAt: mtimeMs };
}

/** By pid: its count of all read calls, the count without its databases', and when that one was first seen. */
const counts = new Map<number, { all: number; reads: number; since: number }>();

const callsOf = (task: string): number => Number(/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`, 'utf8'))?.[1]);

/** Each key press is a read call. An idle TUI makes no others, except in the threads that write its log database. */
function count(pid: number): void {
  const [all, last] = [callsOf(`/proc/${pid}`), counts.get(pid)];
  if (all === last?.all) return;
  const tasks = readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`);
  const databases = tasks.filter((task) => readFileSync(`${task}/comm`, 'utf8').startsWith('sqlx'));
  const reads = databases.reduce((rest, task) => rest - callsOf(task), all);
  counts.set(pid, { all, reads, since: reads === last?.reads ? last.since : Date.now() });
}

/** A time after which the TUI has read no key. It moves with each key press. Only Linux counts read calls. */
export function readBy(pid: number): number | undefined {
  try {
    count(pid);
  } catch {
    counts.delete(pid);
  }
  return counts.get(pid)?.since;
}

/** Counts again for every known TUI. A TUI reads files in a turn, so the count from before that turn proves nothing. */
export function recountReads(): void {
  for (const pid of [...counts.keys()]) readBy(pid);
}
