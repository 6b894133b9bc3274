// What a shutdown leaves in the state folders, where tend.sh has had no time to delete it.
import { lstatSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Log } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import { STALE_FOLDER_MS, STALE_MESSAGE_MS } from './timing.ts';

/** A file of another user's, or a link, is never old. */
function isOlder(path: string, ms: number): boolean {
  const stat = lstatSync(path, { throwIfNoEntry: false });
  return (
    stat !== undefined && !stat.isSymbolicLink() && stat.uid === process.getuid?.() && Date.now() - stat.mtimeMs > ms
  );
}

/** The pid in such a message may now be any process's. */
function removeOldMessages(folder: string, log: Log): void {
  for (const name of readdirSync(folder)) {
    if (!/^\d+\.(body|head|env)$/.test(name) || !isOlder(join(folder, name), STALE_MESSAGE_MS)) continue;
    rmSync(join(folder, name), { force: true });
    if (name.endsWith('.body')) log(`dropped an event: ${join(folder, name)} was left over`);
  }
}

/** On Linux each boot has a folder of its own, whose name ends in `Processes.space`. */
export function removeLeftovers(folder: string, log: Log): void {
  removeOldMessages(folder, log);
  const prefix = basename(folder).slice(0, -processes.space().length);
  for (const name of readdirSync(dirname(folder))) {
    const other = join(dirname(folder), name);
    if (other === folder || !name.startsWith(prefix) || !/^[\da-f]{8}-\d+$/.test(name.slice(prefix.length))) continue;
    if (isOlder(other, STALE_FOLDER_MS)) rmSync(other, { recursive: true, force: true });
    else if (isOlder(other, STALE_MESSAGE_MS)) removeOldMessages(other, log);
  }
}
