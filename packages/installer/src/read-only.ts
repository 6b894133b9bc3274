// Nix and other dotfile managers make settings read-only, or link them into a read-only folder.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { word } from './paths.ts';

const ANYONE_MAY_WRITE = 0o222;

/** Root may write to a file that has no write permission, but its owner did not mean that. */
function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return (statSync(path).mode & ANYONE_MAY_WRITE) !== 0;
  } catch {
    return false;
  }
}

/** Whether this file or folder cannot be changed or made. A file's folder counts too: CLIs save by renaming a draft. */
export function isReadOnly(path: string): boolean {
  if (!existsSync(path)) return isReadOnly(dirname(path));
  const real = realpathSync(path);
  return !isWritable(real) || (statSync(real).isFile() && !isWritable(dirname(real)));
}

/** The error of an install that must wait for the user to add `lines` to a read-only file. */
export const addByHand = (file: string, lines: string[]): Error =>
  new Error(
    [
      `${word(file)} is read-only. Merge this into it by hand, then run setup again:`,
      ...lines.map((line) => `  ${line}`),
    ].join('\n'),
  );
