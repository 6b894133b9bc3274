// One `setup` or `remove` at a time. Each puts down a file of its own and then looks for the others', so two can never
// both go ahead, and the file of one that was killed stops nobody.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dataHome, erase, isThere } from '@dirigo/installer';
import { processes } from '@dirigo/reporter/node';
import { LOCK_RETRY_MS } from '../timing.ts';

/** The files lie beside the store, which `remove` deletes. */
const PREFIX = 'dirigo.lock.';

const fileOf = (pid: number) => join(dataHome(), `${PREFIX}${pid}`);

/** A file can outlive a reboot, and its pid can then be any process's. */
const isAtWork = (pid: number) => processes.get(pid)?.argv.some((word) => word === 'setup' || word === 'remove');

function findOther(): number | undefined {
  const pids = readdirSync(dataHome())
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => Number(name.slice(PREFIX.length)))
    .filter((pid) => pid > 0 && pid !== process.pid);
  const working = pids.filter(isAtWork);
  for (const pid of pids) if (!working.includes(pid)) erase(fileOf(pid));
  return working[0];
}

/** Returns the pid of another that is at work, or else holds the lock. */
function tryLock(): number | undefined {
  try {
    mkdirSync(dataHome(), { recursive: true });
    writeFileSync(fileOf(process.pid), '');
  } catch {
    // On a full or read-only disk `remove` can still help, and `setup` reports that itself.
    return undefined;
  }
  const other = findOther();
  if (other) erase(fileOf(process.pid));
  return other;
}

export async function withLock(work: () => Promise<void>): Promise<void> {
  let other = tryLock();
  if (other) console.error(`Waiting for another dirigo setup or remove (pid ${other}) to end.`);
  while (other) {
    await sleep(Math.random() * LOCK_RETRY_MS);
    other = tryLock();
  }
  try {
    await work();
  } finally {
    if (isThere(fileOf(process.pid))) erase(fileOf(process.pid));
  }
}
