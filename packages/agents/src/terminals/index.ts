import { kitty } from './kitty.ts';
import { appleTerminal, ghostty, iterm } from './macos.ts';
import { screen } from './screen.ts';
import type { Tab, Terminal } from './terminal.ts';
import { vsCode } from './vs-code.ts';
import { wezterm } from './wezterm.ts';
import { x11 } from './x11.ts';

/** The terminals that Dirigo can go to. The first that knows a tab is the tab's. */
const TERMINALS: Terminal[] = [screen, kitty, wezterm, iterm, appleTerminal, ghostty, vsCode, x11];

export const terminalOf = (tab: Tab): Terminal | undefined => TERMINALS.find((terminal) => terminal.placeOf(tab));

/** A terminal that is not in the table may still say what it is. The device tells two of its tabs apart. */
export function placeOf(tab: Tab): string {
  const { TERM_PROGRAM, SSH_TTY } = tab.env;
  const program = SSH_TTY === tab.tty ? 'ssh' : TERM_PROGRAM;
  const name = program ?? (tab.holder?.name === 'node' ? undefined : tab.holder?.name);
  return terminalOf(tab)?.placeOf(tab) ?? [name, tab.tty.replace('/dev/', '')].filter(Boolean).join(' ');
}
