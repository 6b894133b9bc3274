import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataHome, word } from './paths.ts';
import { findProgram } from './programs.ts';

/** This code runs only as a part of the bundle `bin/dirigo.js`. */
export const SCRIPT = fileURLToPath(import.meta.url);
/** The package that the command came in. It may be a checkout, or a cache that npx empties. */
export const SOURCE = dirname(dirname(SCRIPT));
/** The lasting copy of that package, from which everything is installed. */
export const STORE = join(dataHome(), 'dirigo');
export const STORED_SCRIPT = join(STORE, 'bin/dirigo.js');

/** What to type for `dirigo`: its name if the PATH finds this copy, and otherwise the path of `script`. */
export function dirigo(script = SCRIPT): string {
  const found = findProgram('dirigo');
  // npx puts it on the PATH for this one run only.
  const lasts = found && !found.includes('node_modules/.bin/') && realpathSync(found) === SCRIPT;
  return lasts ? 'dirigo' : word(script);
}
