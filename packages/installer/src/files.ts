import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { word } from './paths.ts';

const OWNER_MAY_RUN = 0o100;

/** Whether `copy` has all that the file or folder `original` has. It may have more: CLIs add notes of their own. */
export function holds(copy: string, original: string): boolean {
  const [ours, theirs] = [original, copy].map((path) => statSync(path, { throwIfNoEntry: false }));
  if (!ours || !theirs || ours.isDirectory() !== theirs.isDirectory()) return false;
  if (ours.isDirectory()) return readdirSync(original).every((name) => holds(join(copy, name), join(original, name)));
  return ((ours.mode ^ theirs.mode) & OWNER_MAY_RUN) === 0 && readFileSync(original).equals(readFileSync(copy));
}

export const isSame = (one: string, other: string): boolean => holds(one, other) && holds(other, one);

/** Unlike `existsSync`, true of a link whose target is gone. */
export const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export const erase = (path: string): void => rmSync(path, { recursive: true, force: true });

export function eraseIfEmpty(folder: string): void {
  if (isThere(folder) && lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}

/** The old one goes only once the new one is whole, so a full disk breaks nothing. */
export function replace(path: string, original: string): void {
  const draft = `${path}.new`;
  try {
    erase(draft);
    cpSync(original, draft, { recursive: true, dereference: true });
    erase(path);
    renameSync(draft, path);
  } finally {
    erase(draft);
  }
}

/** A text file of the user's, with no BOM. One that is not there is empty. */
export const readText = (path: string): string =>
  existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';

/** Where these files have `pattern` outside a comment, as `file:line`. */
export const mentions = (files: string[], pattern: RegExp): string[] =>
  files.flatMap((file) =>
    readText(file)
      .split(/\r\n?|\n/)
      .flatMap((line, index) =>
        pattern.test(line) && !/^\s*(#|--|\/\/)/.test(line) ? `${word(file)}:${index + 1}` : [],
      ),
  );
