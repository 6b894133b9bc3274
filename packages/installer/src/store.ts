import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSamePath } from './files.ts';
import { dataHome, word } from './paths.ts';
import { findProgram } from './programs.ts';

/** This code runs only as a part of the bundle `bin/dirigo.js`. */
export const SCRIPT = fileURLToPath(import.meta.url);
/** The package that the command came in. It may be a checkout, or a cache that npx empties. */
export const SOURCE = dirname(dirname(SCRIPT));
/** The store is the permanent copy of that package. Everything is installed from it. */
export const STORE = join(dataHome(), 'dirigo');
export const STORED_SCRIPT = join(STORE, 'bin/dirigo.js');

/** The `dirigo` that the PATH finds. One in `node_modules/.bin` does not count: npx adds that for one run only. */
export function commandOnPath(): string | undefined {
  const found = findProgram('dirigo');
  return found?.includes('node_modules/.bin/') ? undefined : found;
}

/** What to type to run `script`: `dirigo` if the PATH finds that or this copy, and otherwise its path. */
export const dirigo = (script = SCRIPT): string =>
  [script, SCRIPT].some((path) => isSamePath(commandOnPath(), path)) ? 'dirigo' : word(script);
