// Where the terminal draws none of Dirigo's outputs in full, the mark goes in the tab's title through `dirigo run`.
import { type Finding, fault, fix, note } from '@dirigo/installer';
import { chooseOutputs } from '@dirigo/reporter';
import { ownEnv } from '@dirigo/reporter/node';
import { fetchPtyLine, PTY, ptyOwner } from '../install/pty.ts';
import { hasStore } from '../install/store.ts';
import { drawsUserVars } from './tab-bar.ts';
import { isInZellijWithStatus } from './zellij.ts';

export const hasTitles = (): boolean => process.env.TERM !== 'linux' && process.env.TERM !== 'dumb';

/** Whether a mark in the title adds anything here. It does not ask the terminal, whose answer could mix with typed keys. */
export function needsTitle(): boolean {
  const env = ownEnv();
  const outputs = chooseOutputs({ source: 'dirigo', env }, () => {});
  if (outputs.length === 0 || env.TMUX || !hasTitles()) return false;
  if (outputs.includes('program-status') && isInZellijWithStatus()) return false;
  return !outputs.includes('packet') && !(outputs.includes('user-var') && drawsUserVars());
}

/** These terminals take a title, but do not put it on the tab. Both are as their sources say, and were not run. */
export function diagnoseHiddenTitle(): Finding[] {
  const { TERM_PROGRAM, TERMINAL_EMULATOR } = ownEnv();
  if (TERM_PROGRAM === 'zed') {
    const text = "Zed shows a title only in the terminal's breadcrumbs, so the tab gets no mark.";
    return [fault('zed-title', text, fix('Use tmux in it, or keep this open in a second terminal:', 'dirigo watch'))];
  }
  if (TERM_PROGRAM || TERMINAL_EMULATOR !== 'JetBrains-JediTerm') return [];
  const text = 'A JetBrains editor puts a title on the tab only with a setting, which cannot be read from here.';
  return [note('jetbrains-title', text, fix('In its Advanced Settings, turn on terminal.show.application.title.'))];
}

/** Before the first `setup` a missing package is not worth a finding of its own. */
export function diagnosePty(): Finding[] {
  if (ptyOwner() || !hasStore()) return [];
  const text = `\`dirigo run\` shows no marks, because ${PTY} is missing.`;
  return [(needsTitle() ? fault : note)('no-pty', text, fix('Run:', fetchPtyLine()))];
}
