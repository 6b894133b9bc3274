import { appendFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { processes } from '../node/processes.ts';

// Each follower has a file `follower.<pid>`. The newest claim wins, and starts work once the older ones are gone.
// That one rule covers a race to start, a killed follower and an updated plugin.

/** Has a follower look at its folder. */
export const BELL = 'SIGURG';
const POLL_MS = 10;
/** An older follower that has not left by then is stuck. */
const PATIENCE_MS = 3000;

const pathOf = (folder: string, pid: number): string => join(folder, `follower.${pid}`);

/** The live followers, oldest first. Stale claims are removed. */
function claimants(folder: string): number[] {
  const claims = readdirSync(folder).flatMap((name) => {
    const pid = Number(/^follower\.(\d+)$/.exec(name)?.[1]);
    const stat = pid && statSync(join(folder, name), { throwIfNoEntry: false });
    if (!stat) return [];
    if (pid === process.pid || processes.get(pid)?.command.endsWith(`follower.mjs ${folder}`)) {
      return { pid, at: stat.mtimeMs };
    }
    rmSync(join(folder, name), { force: true });
    return [];
  });
  return claims.sort((a, b) => a.at - b.at || a.pid - b.pid).map(({ pid }) => pid);
}

export const holdsClaim = (folder: string): boolean => claimants(folder).at(-1) === process.pid;

export const releaseClaim = (folder: string): void => rmSync(pathOf(folder, process.pid), { force: true });

/** Resolves to whether this process is now the only follower. */
export async function claim(folder: string): Promise<boolean> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    appendFileSync(pathOf(folder, process.pid), '');
    const pids = claimants(folder);
    if (pids.at(-1) !== process.pid) return false;
    if (pids.length === 1) return true;
    for (const pid of pids.slice(0, -1)) {
      try {
        process.kill(pid, Date.now() < deadline ? BELL : 'SIGKILL');
      } catch {
        // It has just left.
      }
    }
    await sleep(POLL_MS);
  }
}
