import { dirname } from 'node:path';
import { word } from '../install/paths.ts';
import { isOlder, versionOf } from '../install/programs.ts';
import { cure, type Finding, fault } from './finding.ts';

const OLDEST = '20';

/** A plugin's hooks run the `node` on the agent's PATH, which need not be the one that runs this command. */
export async function diagnoseNode(): Promise<Finding[]> {
  const version = await versionOf('node').catch(() => undefined);
  if (version && !isOlder(version, OLDEST)) return [];
  const text = `The plugin needs Node ${OLDEST} or later, and the PATH has ${version ?? 'none'}.`;
  const line = `export PATH=${word(dirname(process.execPath))}:"$PATH"`;
  return [fault('no-node', text, cure("Add this to your shell's start-up file:", line))];
}
