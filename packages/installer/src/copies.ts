// Copies of a user's settings file. A copy is never overwritten, and is deleted only when the file holds all that it does.
import { constants, copyFileSync, existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';

const SUFFIX = '.before-dirigo';

const nameOf = (file: string, number: number): string => `${file}${SUFFIX}${number > 1 ? `.${number}` : ''}`;

function numbersOf(file: string): number[] {
  const first = basename(nameOf(file, 1));
  const names = existsSync(dirname(file)) ? readdirSync(dirname(file)) : [];
  return names
    .filter((name) => name.startsWith(first) && /^(\.[1-9]\d*)?$/.test(name.slice(first.length)))
    .map((name) => Number(name.slice(first.length + 1) || 1))
    .sort((a, b) => a - b);
}

/** The oldest comes first. */
export const copiesOf = (file: string): string[] => numbersOf(file).map((number) => nameOf(file, number));

export const nextCopyOf = (file: string): string => nameOf(file, (numbersOf(file).at(-1) ?? 0) + 1);

export const makeCopy = (file: string): void => copyFileSync(file, nextCopyOf(file), constants.COPYFILE_EXCL);
