// The remembered Node's part of `setup` and `doctor`.
import { existsSync, realpathSync } from 'node:fs';
import { isSamePath } from './files.ts';
import { type Finding, fault, fix } from './finding.ts';
import { word } from './paths.ts';
import { ask, versionIn } from './programs.ts';
import { isNewEnough, NODE_LINK, OLDEST_NODE, ownNode, rememberNode } from './remembered-node.ts';
import type { Step } from './step.ts';
import { dirigo } from './store.ts';

export const nodeSteps = (): Step[] =>
  isSamePath(NODE_LINK, ownNode())
    ? []
    : [{ text: `remember Node ${process.versions.node} at ${word(ownNode())}`, run: rememberNode }];

/** Asks outside any project, where a follower starts. A version manager's shim may have no Node to run there. */
const versionOutside = (program: string): Promise<string | undefined> =>
  ask([program, '--version'], { cwd: '/' }).then(versionIn, () => undefined);

/** Checks the Node that a plugin's scripts would start: the remembered one, or else the PATH's. */
export async function diagnoseNode(): Promise<Finding[]> {
  if (isSamePath(NODE_LINK, process.execPath)) return [];
  const isRemembered = existsSync(NODE_LINK);
  const version = await versionOutside(isRemembered ? NODE_LINK : 'node');
  if (version && isNewEnough(version)) return [];
  const found = isRemembered
    ? `${word(realpathSync(NODE_LINK))}, which setup remembered, ${version ? `is ${version}` : 'does not start'}`
    : `the PATH has ${version ?? 'none that works outside this folder'}`;
  const text = `The plugin needs Node ${OLDEST_NODE} or later, and ${found}.`;
  return [fault('no-node', text, fix(`Have it use Node ${process.versions.node}:`, `${dirigo()} setup`))];
}
