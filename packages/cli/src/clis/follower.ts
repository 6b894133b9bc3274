import { lstatSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { cacheHome } from '../install/paths.ts';
import { deletion, type Step } from '../install/step.ts';

/** Deletes the folder through which a CLI's hooks hand events to its follower. `hand-over.sh` chooses the place. */
export function inboxDeletions(source: string): Step[] {
  const name = `dirigo-${source}-${process.platform === 'linux' ? hostname() : 'local'}`;
  return [process.env.XDG_RUNTIME_DIR, cacheHome()]
    .flatMap((base) => (base ? join(base, name) : []))
    .filter((folder) => lstatSync(folder, { throwIfNoEntry: false })?.uid === process.getuid?.())
    .map(deletion);
}
