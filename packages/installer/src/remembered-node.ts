// Users switch Node for each project. So the store has a link to one that works, and every part tries that first.
// Each command loads this file as it starts, so it imports little.
import { existsSync, lstatSync, renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { STORE } from './paths.ts';

export const OLDEST_NODE = 20;
export const NODE_LINK = join(STORE, 'node');

export const isNewEnough = (version: string): boolean => Number.parseInt(version, 10) >= OLDEST_NODE;

/** The program that runs this command, which is never a shim. Homebrew deletes a version's folder at each upgrade. */
export function ownNode(path = process.execPath): string {
  const lasting = path.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/');
  return existsSync(lasting) ? lasting : path;
}

export function rememberNode(): void {
  const draft = `${NODE_LINK}.${process.pid}`;
  symlinkSync(ownNode(), draft);
  renameSync(draft, NODE_LINK);
}

/** Whether `setup` remembered a Node that has been uninstalled since. */
export const isNodeGone = (): boolean =>
  !existsSync(NODE_LINK) && lstatSync(NODE_LINK, { throwIfNoEntry: false }) !== undefined;
