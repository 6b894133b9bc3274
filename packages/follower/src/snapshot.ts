import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Activity } from '@dirigo/reporter';
import type { Position } from './tail.ts';

/** What the next follower needs to carry on with a tab. It lasts only as long as the tab's process. */
export interface Snapshot<Facts> {
  format: number;
  started: string;
  shown?: Activity;
  facts: Facts;
  positions: Record<string, Position | undefined>;
}

const pathOf = (folder: string, pid: number): string => join(folder, `tab.${pid}`);

export function removeSnapshot(folder: string, pid: number): void {
  for (const suffix of ['', '.new']) rmSync(pathOf(folder, pid) + suffix, { force: true });
}

export function saveSnapshot(folder: string, pid: number, snapshot: Snapshot<unknown>): void {
  const path = pathOf(folder, pid);
  try {
    writeFileSync(`${path}.new`, JSON.stringify(snapshot));
    renameSync(`${path}.new`, path);
  } catch (error) {
    // The next follower is better off with no snapshot than with an outdated one.
    removeSnapshot(folder, pid);
    throw error;
  }
}

export const snapshotPids = (folder: string): number[] =>
  readdirSync(folder).flatMap((name) => Number(/^tab\.(\d+)$/.exec(name)?.[1]) || []);

export function takeSnapshot<Facts>(folder: string, pid: number): Snapshot<Facts> {
  try {
    return JSON.parse(readFileSync(pathOf(folder, pid), 'utf8'));
  } finally {
    removeSnapshot(folder, pid);
  }
}
