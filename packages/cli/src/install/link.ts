// The link that puts `dirigo` on the PATH.
import { lstatSync, mkdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  commandOnPath,
  deletion,
  type Finding,
  fix,
  isReadOnly,
  isThere,
  note,
  readText,
  STORED_SCRIPT,
  type Step,
  word,
} from '@dirigo/installer';
import { pathLine, shellFile } from '../diagnosis/dotfiles.ts';

const LINK = join(homedir(), '.local/bin/dirigo');

const isOurs = (): boolean => isThere(LINK) && lstatSync(LINK).isSymbolicLink() && readlinkSync(LINK) === STORED_SCRIPT;

/** A `dirigo` that the user has installed in another way is left alone. */
export function linkSteps(): Step[] {
  if (isThere(LINK) || commandOnPath() || isReadOnly(dirname(LINK))) return [];
  function run(): void {
    mkdirSync(dirname(LINK), { recursive: true });
    symlinkSync(STORED_SCRIPT, LINK);
  }
  return [{ text: `link ${word(LINK)} to that copy`, run }];
}

export const unlinkSteps = (): Step[] => (isOurs() ? [deletion(LINK)] : []);

/** The line that puts the link's folder on the PATH, unless `dirigo` is found or the shell's file has that line. */
export function missingPathLines(): string[] {
  const line = pathLine();
  return isOurs() && !commandOnPath() && !readText(shellFile()).includes(line) ? [line] : [];
}

export function diagnosePath(): Finding[] {
  const lines = missingPathLines();
  if (commandOnPath() || (isOurs() && lines.length === 0)) return [];
  const how = isOurs()
    ? fix(`Add this line to ${word(shellFile())}:`, ...lines)
    : fix(
        `Setup could not make ${word(LINK)}. In a folder that is on the PATH, run:`,
        `ln -s ${word(STORED_SCRIPT)} dirigo`,
      );
  return [note('not-on-path', '`dirigo` is not on the PATH.', how)];
}
