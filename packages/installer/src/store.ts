import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isSamePath } from './files.ts';
import { STORE, word } from './paths.ts';
import { findProgram } from './programs.ts';

/** The package that the command came in: a checkout, a cache that npx empties, or the store. This code runs in its `bin/`. */
export const SOURCE = dirname(dirname(fileURLToPath(import.meta.url)));
export const SCRIPT = join(SOURCE, 'bin/dirigo.js');
export const STORED_SCRIPT = join(STORE, 'bin/dirigo.js');

/** The `dirigo` that the PATH finds. One in `node_modules/.bin` does not count: npx adds that for one run only. */
export function commandOnPath(): string | undefined {
  const found = findProgram('dirigo');
  return found?.includes('node_modules/.bin/') ? undefined : found;
}

/** What to type to run `script`: `dirigo` if the PATH finds that or this copy, and otherwise its path. */
export const dirigo = (script = SCRIPT): string =>
  [script, SCRIPT].some((path) => isSamePath(commandOnPath(), path)) ? 'dirigo' : word(script);
