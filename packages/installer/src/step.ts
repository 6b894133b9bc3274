import { homedir } from 'node:os';
import { erase, eraseIfEmpty, isThere } from './files.ts';
import { word } from './paths.ts';
import { ask } from './programs.ts';

/** One change, which can be shown before it is made. */
export interface Step {
  text: string;
  /** May give a remark for the person. */
  run(): unknown;
}

/** Runs in the home folder, because inside a project a CLI may change that project's settings too. */
export const command = (...words: string[]): Step => ({
  text: words.map(word).join(' '),
  run: async () => void (await ask(words, homedir())),
});

export const deletion = (path: string): Step => ({ text: `delete ${word(path)}`, run: () => erase(path) });

export const deletions = (...paths: string[]): Step[] => paths.filter(isThere).map(deletion);

/** Also deletes the folder that setup may have made for them, if they were there and nothing else is. */
export function deletionsWithFolder(folder: string, paths: string[]): Step[] {
  const steps = deletions(...paths);
  const tidy = { text: `delete ${word(folder)} if it is empty`, run: () => eraseIfEmpty(folder) };
  return steps.length > 0 ? [...steps, tidy] : [];
}
