import { mkdtempSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
/** Downloads that outlive a run. */
export const CACHE = join(ROOT, '.cache');
/** The committed `dirigo` command. */
export const DIRIGO = join(ROOT, 'bin/dirigo.js');

/** A new folder, inside the run's own if there is one. macOS's usual place is too long for the CLIs' sockets. */
export const temporaryFolder = () =>
  realpathSync(mkdtempSync(process.env.DIRIGO_TEST_RUN ? `${process.env.DIRIGO_TEST_RUN}/` : '/tmp/dirigo-'));
