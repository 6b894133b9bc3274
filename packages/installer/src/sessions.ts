// A CLI's session files are internal, so `doctor` checks that the plugin can still read the newest.
import { closeSync, existsSync, fstatSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, fault, fix } from './finding.ts';
import { word } from './paths.ts';

/** A turn starts within this much of a file's start, and ends within this much of its end. */
const SAMPLE_BYTES = 1024 * 1024;

export interface SessionFormat {
  newest(): string | undefined;
  /** Which end of the file `isKnown` gets the lines of. */
  end: 'first' | 'last';
  isKnown(lines: string[]): boolean;
  /** What the plugin cannot show without this file. */
  lost: string;
}

/** What is not a folder holds nothing. */
export const pathsIn = (folder: string): string[] =>
  statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(folder).map((name) => join(folder, name))
    : [];

/** The one of these files that was written last. Those that are missing or empty do not count. */
export const newestOf = (files: string[]): string | undefined =>
  files
    .filter(existsSync)
    .map((path) => ({ path, stat: statSync(path) }))
    .filter(({ stat }) => stat.size > 0)
    .sort((a, b) => b.stat.mtimeMs - a.stat.mtimeMs)[0]?.path;

/** Only whole lines are given. A file that is missing has none. */
function linesOf(file: string, end: SessionFormat['end']): string[] {
  if (!existsSync(file)) return [];
  const fd = openSync(file, 'r');
  try {
    const from = end === 'first' ? 0 : Math.max(0, fstatSync(fd).size - SAMPLE_BYTES);
    const sample = Buffer.alloc(SAMPLE_BYTES);
    const lines = sample.toString('utf8', 0, readSync(fd, sample, { position: from })).split('\n');
    return lines
      .slice(from > 0 ? 1 : 0, -1)
      .map((line) => line.trim())
      .filter(Boolean);
  } finally {
    closeSync(fd);
  }
}

export function unreadableSession(file: string, lost: string): Finding {
  const text = `Dirigo cannot read the newest session's format: ${word(file)}\nLost: ${lost}.`;
  const how = fix('Update Dirigo, or go back to a version of the CLI that it was tested on.');
  return fault('unreadable-session', text, how);
}

export function diagnoseSession({ newest, end, isKnown, lost }: SessionFormat): Finding[] {
  const file = newest();
  return !file || isKnown(linesOf(file, end)) ? [] : [unreadableSession(file, lost)];
}
