import { lstatSync, readdirSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { cacheHome } from '../install/paths.ts';
import { deletion, type Step } from '../install/step.ts';

const isOwn = (path: string, stat = lstatSync) => stat(path, { throwIfNoEntry: false })?.uid === process.getuid?.();

/** Deletes what hooks left in the places that `hand-over.sh` chooses from. After `su`, one can be another user's. */
export const hookFileDeletions = (isNamed: (name: string) => boolean): Step[] =>
  [process.env.XDG_RUNTIME_DIR ?? '', cacheHome()]
    .filter((base) => isOwn(base, statSync))
    .flatMap((base) => readdirSync(base).flatMap((name) => (isNamed(name) ? join(base, name) : [])))
    .filter((path) => isOwn(path))
    .map(deletion);

/** Deletes the folder through which a CLI's hooks hand events to its follower. */
export function inboxDeletions(source: string): Step[] {
  const inbox = `dirigo-${source}-${process.platform === 'linux' ? hostname() : 'local'}`;
  return hookFileDeletions((name) => name === inbox);
}
