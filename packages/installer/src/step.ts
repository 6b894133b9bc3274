import { homedir } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { erase, eraseIfEmpty, isThere } from './files.ts';
import { STORE, word } from './paths.ts';
import { ask, versionOutside } from './programs.ts';
import { isReadOnly } from './read-only.ts';

/** One change, which can be shown before it is made. */
export interface Step {
  text: string;
  /** It may return a remark for the user. */
  run(): unknown;
}

let nodeOutside: Promise<string | undefined> | undefined;

/** Many CLIs start with the PATH's `node`. Where that works only in a project, they get the one in the store. */
async function runIn(cwd: string, words: string[]): Promise<void> {
  nodeOutside ??= versionOutside('node');
  const PATH = (await nodeOutside) ? process.env.PATH : `${STORE}${delimiter}${process.env.PATH}`;
  await ask(words, { cwd, env: { ...process.env, PATH } });
}

/** Runs in the home folder, because inside a project a CLI may change that project's settings too. */
export const command = (...words: string[]): Step => ({
  text: words.map(word).join(' '),
  run: () => runIn(homedir(), words),
});

/** For a command that names a part of the store. A CLI takes a `#` or `@` in an absolute path for a git reference. */
export const commandInStore = (...words: string[]): Step => ({
  text: `cd ${word(STORE)} && ${words.map(word).join(' ')}`,
  run: () => runIn(STORE, words),
});

/** Changes nothing, and tells the user what is left to do by hand. */
export const remark = (text: string): Step => ({ text, run: () => text });

export const deletion = (path: string): Step =>
  isReadOnly(dirname(path))
    ? remark(`${word(path)} is in a read-only folder. Take it out by hand.`)
    : { text: `delete ${word(path)}`, run: () => erase(path) };

export const deletions = (...paths: string[]): Step[] => paths.filter(isThere).map(deletion);

/** Also deletes the paths' folder if that leaves it empty, since setup may have made it. */
export function deletionsWithFolder(folder: string, paths: string[]): Step[] {
  const steps = deletions(...paths);
  const tidy = { text: `delete ${word(folder)} if it is empty`, run: () => eraseIfEmpty(folder) };
  return steps.length > 0 && !isReadOnly(dirname(folder)) ? [...steps, tidy] : steps;
}
