import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { cacheHome } from '../install/paths.ts';
import { deletion, type Step } from '../install/step.ts';

const isOwn = (path: string, stat = lstatSync) => stat(path, { throwIfNoEntry: false })?.uid === process.getuid?.();

/** Where the hooks' scripts may write. After `su`, XDG_RUNTIME_DIR can be another user's. */
function bases(): string[] {
  const runtime = process.env.XDG_RUNTIME_DIR ?? '';
  return (isOwn(runtime, statSync) ? [runtime, cacheHome()] : [cacheHome()]).filter(existsSync);
}

export const hookFileDeletions = (isNamed: (name: string) => boolean): Step[] =>
  bases()
    .flatMap((base) => readdirSync(base).flatMap((name) => (isNamed(name) ? join(base, name) : [])))
    .filter((path) => isOwn(path))
    .map(deletion);

/** Deletes the folder through which a CLI's hooks hand events to its follower. */
export function inboxDeletions(source: string): Step[] {
  const inbox = `dirigo-${source}-${process.platform === 'linux' ? hostname() : 'local'}`;
  return hookFileDeletions((name) => name === inbox);
}
