import {
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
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

/** Whether two paths name the same file or folder, once links and dots are resolved. */
export const isSamePath = (one: string | null | undefined, other: string): boolean =>
  one === other || (one != null && [one, other].every(existsSync) && realpathSync(one) === realpathSync(other));

export const erase = (path: string): void => rmSync(path, { recursive: true, force: true });

export function eraseIfEmpty(folder: string): void {
  if (isThere(folder) && lstatSync(folder).isDirectory() && readdirSync(folder).length === 0) rmdirSync(folder);
}

/**
 * Copies `original` to `path`. The old copy stays until the new one is complete, so a full disk breaks nothing, and it
 * is deleted only after the swap, since running agents use it.
 */
export function replace(path: string, original: string): void {
  const [draft, old] = [`${path}.new`, `${path}.old`];
  const tidy = () => [draft, old].forEach(erase);
  try {
    tidy();
    cpSync(original, draft, { recursive: true, dereference: true });
    if (isThere(path)) renameSync(path, old);
    renameSync(draft, path);
  } finally {
    tidy();
  }
}

/** Reads a text file of the user's, without its BOM. A missing file reads as empty. */
export const readText = (path: string): string =>
  existsSync(path) ? new TextDecoder().decode(readFileSync(path)) : '';

/** Lists where these files have `pattern` outside a comment, as `file:line`. */
export const mentions = (files: string[], pattern: RegExp): string[] =>
  files.flatMap((file) =>
    readText(file)
      .split(/\r\n?|\n/)
      .flatMap((line, index) =>
        pattern.test(line) && !/^\s*(#|--|\/\/)/.test(line) ? `${word(file)}:${index + 1}` : [],
      ),
  );
