import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { deletion, type Step } from '../install/step.ts';

/** Deletes the folder through which a CLI's hooks hand events to its follower. `hand-over.sh` chooses the place. */
export function inboxDeletions(source: string): Step[] {
  const { XDG_RUNTIME_DIR, TMPDIR, USER, LOGNAME } = process.env;
  return [XDG_RUNTIME_DIR, TMPDIR || '/tmp']
    .flatMap((base) => (base ? join(base, `dirigo-${USER || LOGNAME || ''}-${source}`) : []))
    .filter((folder) => lstatSync(folder, { throwIfNoEntry: false })?.uid === process.getuid?.())
    .map(deletion);
}
