import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Activity, Env } from '@dirigo/reporter';
import type { Unplaced } from './rules.ts';
import type { Position } from './tail.ts';

/** What the next follower needs to carry on with a tab. It lasts only as long as the tab's process. */
export interface Snapshot<Facts> {
  format: number;
  started: string;
  unplaced?: Unplaced;
  /** The variables that a hook passed on, for a process whose own cannot be read. */
  hookEnv?: Env;
  shown?: Activity;
  facts: Facts;
  positions: Record<string, Position | undefined>;
}

/** A tab's id begins with its pid, and is safe in a file's name. */
export const idOf = (pid: number, unplaced?: Unplaced): string =>
  unplaced ? `${pid}-${unplaced.key.replace(/[^\w-]/g, '_')}` : `${pid}`;

const pathOf = (folder: string, id: string): string => join(folder, `tab.${id}`);

export function removeSnapshot(folder: string, id: string): void {
  for (const suffix of ['', '.new']) rmSync(pathOf(folder, id) + suffix, { force: true });
}

export function saveSnapshot(folder: string, id: string, snapshot: Snapshot<unknown>): void {
  const path = pathOf(folder, id);
  try {
    writeFileSync(`${path}.new`, JSON.stringify(snapshot));
    renameSync(`${path}.new`, path);
  } catch (error) {
    // The next follower is better off with no snapshot than with an outdated one.
    removeSnapshot(folder, id);
    throw error;
  }
}

export const snapshotIds = (folder: string): string[] =>
  readdirSync(folder).flatMap((name) => /^tab\.(\d[\w-]*)$/.exec(name)?.[1] ?? []);

export const readSnapshot = <Facts>(folder: string, id: string): Snapshot<Facts> | undefined =>
  existsSync(pathOf(folder, id)) ? JSON.parse(readFileSync(pathOf(folder, id), 'utf8')) : undefined;
