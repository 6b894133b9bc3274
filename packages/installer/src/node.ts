// The remembered Node's part of `setup` and `doctor`.
import { isSamePath } from './files.ts';
import { type Finding, fault, fix } from './finding.ts';
import { word } from './paths.ts';
import { versionOutside } from './programs.ts';
import { isNewEnough, NODE_LINK, OLDEST_NODE, ownNode, rememberNode } from './remembered-node.ts';
import type { Step } from './step.ts';
import { dirigo } from './store.ts';

export const nodeSteps = (): Step[] =>
  isSamePath(NODE_LINK, ownNode())
    ? []
    : [{ text: `remember Node ${process.versions.node} at ${word(ownNode())}`, run: rememberNode }];

/** Checks the Node that a plugin's scripts would start: the remembered one, or else the PATH's. */
export async function diagnoseNode(): Promise<Finding[]> {
  if (isSamePath(NODE_LINK, process.execPath)) return [];
  const version = (await versionOutside(NODE_LINK)) ?? (await versionOutside('node'));
  if (version && isNewEnough(version)) return [];
  const text = `The plugin needs Node ${OLDEST_NODE} or later, and would find ${version ?? 'none that works outside this folder'}.`;
  return [fault('no-node', text, fix(`Have it use Node ${process.versions.node}:`, `${dirigo()} setup`))];
}
