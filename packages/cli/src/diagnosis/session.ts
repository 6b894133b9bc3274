import { word } from '../install/paths.ts';
import { cure, type Finding, fault } from './finding.ts';

/** Takes what a plugin's own reader made of its CLI's newest session file. */
export function diagnoseSession(unreadable: { file: string; lost: string } | undefined): Finding[] {
  if (!unreadable) return [];
  const text = `Dirigo cannot read the newest session's format: ${word(unreadable.file)}\nLost: ${unreadable.lost}.`;
  return [
    fault('unreadable-session', text, cure('Update Dirigo, or go back to a version of the CLI that it was tested on.')),
  ];
}
