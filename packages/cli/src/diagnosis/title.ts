// Where the terminal draws none of Dirigo's outputs in full, the mark goes in the tab's title through `dirigo run`.
import { type Finding, type Fix, fault, fix, mentions, note, word } from '@dirigo/installer';
import { chooseOutputs } from '@dirigo/reporter';
import { ownEnv } from '@dirigo/reporter/node';
import { fetchPtyLine, PTY, ptyOwner } from '../install/pty.ts';
import { hasStore } from '../install/store.ts';
import { INIT_LINE } from '../shell/rc-line.ts';
import { INIT_VARIABLE } from '../shell/shells.ts';
import { shellFile, shellFiles, startUpLines } from './dotfiles.ts';
import { drawsUserVars } from './tab-bar.ts';

export const hasTitles = (): boolean => process.env.TERM !== 'linux' && process.env.TERM !== 'dumb';

/** Whether a mark in the title adds anything here. It does not ask the terminal, so a shell can call it as it starts. */
export function needsTitle(): boolean {
  const env = ownEnv();
  const outputs = chooseOutputs({ source: 'dirigo', env }, () => {});
  if (outputs.length === 0 || env.TMUX || !hasTitles()) return false;
  return !outputs.includes('packet') && !(outputs.includes('user-var') && drawsUserVars());
}

/** Whether the user's shell starts all these programs through `dirigo run`, by `dirigo init` or by aliases. */
export function isWrapped(programs: string[]): boolean {
  const isMentioned = (pattern: RegExp) => mentions(shellFiles(), pattern).length > 0;
  if (process.env[INIT_VARIABLE] || isMentioned(INIT_LINE)) return true;
  return programs.length > 0 && programs.every((name) => isMentioned(new RegExp(`dirigo.* run .*\\b${name}\\b`)));
}

export const addStartUpLines = (programs: string[]): Fix =>
  fix(
    `For a mark in the title, add this at the end of ${word(shellFile())}, then open a new tab:`,
    ...startUpLines(programs),
  );

/** Before the first `setup` a missing package is not worth a finding of its own. */
export function diagnosePty(): Finding[] {
  if (ptyOwner() || !hasStore()) return [];
  const text = `\`dirigo run\` shows no marks, because ${PTY} is missing.`;
  return [(needsTitle() ? fault : note)('no-pty', text, fix('Run:', fetchPtyLine()))];
}
