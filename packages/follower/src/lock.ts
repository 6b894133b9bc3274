// Each follower has a lock file, `follower.<pid>`. The newest lock wins, and its follower starts work once the others
// have left. That one rule covers a race to start, a killed follower and an updated plugin.
import { appendFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive, type ProcessInfo, processes } from '@dirigo/reporter/node';
import { TAKEOVER_MS } from './timing.ts';

/** Tells a follower to look at its state folder, for a new message or a newer lock. */
export const WAKE_SIGNAL = 'SIGURG';

const pathOf = (folder: string, pid: number): string => join(folder, `follower.${pid}`);

const follows = (folder: string, info?: ProcessInfo): boolean =>
  info?.command.endsWith(`follower.mjs ${folder}`) ?? false;

/** The `node` on the PATH may be a script that starts the real one without `exec`. It then looks like a follower. */
function wrappersOf(folder: string, parent = process.ppid): number[] {
  const info = processes.get(parent);
  return info && follows(folder, info) ? [parent, ...wrappersOf(folder, info.parent)] : [];
}

/** The followers that have a lock, oldest first. Any other lock is removed. */
function holders(folder: string): number[] {
  const locks = readdirSync(folder).flatMap((name) => {
    const pid = Number(/^follower\.(\d+)$/.exec(name)?.[1]);
    const stat = pid && statSync(join(folder, name), { throwIfNoEntry: false });
    if (!stat) return [];
    const isHeld = pid === process.pid || (follows(folder, processes.get(pid)) && !wrappersOf(folder).includes(pid));
    if (!isHeld) rmSync(join(folder, name), { force: true });
    return isHeld ? { pid, at: stat.mtimeMs } : [];
  });
  return locks.sort((a, b) => a.at - b.at || a.pid - b.pid).map(({ pid }) => pid);
}

export const isReplaced = (folder: string): boolean => (holders(folder).at(-1) ?? process.pid) !== process.pid;

export const unlock = (folder: string): void => rmSync(pathOf(folder, process.pid), { force: true });

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has just left.
  }
}

/** Resolves to whether this process is now the only follower. */
export async function lock(folder: string): Promise<boolean> {
  const deadline = performance.now() + TAKEOVER_MS.timeout;
  const own = [process.pid, ...wrappersOf(folder)];
  // A follower whose state folder was deleted has no lock any more, but it still reports on its tabs.
  const running = processes
    .list()
    .flatMap((info) => (follows(folder, info) && !own.includes(info.pid) ? info.pid : []));
  for (;;) {
    appendFileSync(pathOf(folder, process.pid), '');
    const older = holders(folder);
    if (older.pop() !== process.pid) return false;
    const isLate = performance.now() > deadline;
    // One with no lock is never killed: it may be in a container, where the same path names another folder.
    const others = new Set(isLate ? older : [...older, ...running.filter(isAlive)]);
    if (others.size === 0) return true;
    for (const pid of others) signal(pid, isLate ? 'SIGKILL' : WAKE_SIGNAL);
    await sleep(TAKEOVER_MS.poll);
  }
}
