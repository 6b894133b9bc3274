// When a TUI last used its terminal. Only times and counts are read, never what was typed or drawn.
import { statSync } from 'node:fs';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';

export function timesOf({ tty = '' }: ProcessInfo): { readAt: number; drawnAt: number } {
  const { atimeMs = 0, mtimeMs = 0 } = statSync(tty, { throwIfNoEntry: false }) ?? {};
  return { readAt: atimeMs, drawnAt: mtimeMs };
}

/** By pid: its count of all read calls, the count without its databases', and when that one was first seen. */
const counts = new Map<number, { all: number; reads: number; since: number }>();

/** Each key press is a read call. An idle TUI makes no others, except in the threads that write its log database. */
function count(pid: number) {
  const [all, last] = [processes.readCalls(pid), counts.get(pid)];
  if (all === last?.all) return last;
  const reads = processes.readCalls(pid, 'sqlx');
  if (all === undefined || reads === undefined) return undefined;
  return { all, reads, since: reads === last?.reads ? last.since : Date.now() };
}

/** A time after which the TUI has read no key. It moves with each key press. Only Linux counts read calls. */
export function readBy(pid: number): number | undefined {
  const counted = count(pid);
  if (counted) counts.set(pid, counted);
  else counts.delete(pid);
  return counted?.since;
}

/** Counts again for every known TUI. A TUI reads files in a turn, so the count from before that turn proves nothing. */
export function recountReads(): void {
  for (const pid of [...counts.keys()]) readBy(pid);
}
