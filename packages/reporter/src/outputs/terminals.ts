import type { Env } from '../host.ts';

/** Returns the tmux pane, such as `%3`. Any other value of the variable is ignored, so it never reaches a command. */
export const paneOf = (env: Env): string | undefined =>
  env.TMUX ? /^%\d{1,9}$/.exec(env.TMUX_PANE ?? '')?.[0] : undefined;

/** Reads `LC_DIRIGO_ACTIVITY`, which holds the highest version that the terminal reads and then flags. */
export function announcementOf(env: Env): { asked: boolean; paced: boolean; byTmux: boolean } {
  const [version = '', ...flags] = (env.LC_DIRIGO_ACTIVITY ?? '').split(',').map((part) => part.trim());
  return { asked: Number.parseInt(version, 10) >= 2, paced: flags.includes('paced'), byTmux: flags.includes('tmux') };
}

/** A terminal started from another inherits its variables, but sets `TERM_PROGRAM`. ssh carries only `LC_TERMINAL`. */
export const isIterm = (env: Env): boolean =>
  env.TERM_PROGRAM ? env.TERM_PROGRAM === 'iTerm.app' : env.LC_TERMINAL === 'iTerm2';

export const keepsUserVars = (env: Env): boolean =>
  env.TERM === 'xterm-kitty' || env.TERM === 'wezterm' || env.TERM_PROGRAM === 'WezTerm' || isIterm(env);

export const isAtLeast = (version: string | undefined, first: string): boolean =>
  /^\d/.test(version ?? '') && `${version}`.localeCompare(first, 'en', { numeric: true }) >= 0;

export const isVsCode = (env: Env): boolean => env.TERM_PROGRAM === 'vscode';

const itermVersion = (env: Env) => env.TERM_PROGRAM_VERSION ?? env.LC_TERMINAL_VERSION;

/** Whether this is an iTerm2 that shows OSC 21337 on its tabs. */
export const showsItermStatus = (env: Env): boolean => isIterm(env) && isAtLeast(itermVersion(env), '3.7');

/** An older terminal takes OSC 9;4 for a notification, so the version must be known. kitty does not give its own. */
export function drawsProgress(env: Env): boolean {
  if (env.TERM === 'xterm-kitty') return false;
  // VS Code skips the sequence before 1.97, and its forks have version numbers of their own.
  if (isVsCode(env)) return true;
  if (isIterm(env)) return isAtLeast(itermVersion(env), '3.6.6');
  if (env.TERM_PROGRAM === 'ghostty') return isAtLeast(env.TERM_PROGRAM_VERSION, '1.2');
  if (env.TERM_PROGRAM === 'WezTerm') return isAtLeast(env.TERM_PROGRAM_VERSION, '20250301');
  return !env.TERM_PROGRAM && (Boolean(env.WT_SESSION) || isAtLeast(env.PTYXIS_VERSION, '48'));
}

/**
 * Whether the terminal may be a tmux pane at the other end of ssh or `docker exec`, which sets `TERM` to `xterm`. tmux
 * answers no query for OSC 7501, so a CLI that asks first sends none there.
 */
export const mayBeFarFromTmux = (env: Env): boolean => /^(tmux|screen|xterm$)/.test(env.TERM ?? '');

/** These terminals print a sequence that they do not know, where others skip it. VTE gives 0.54 as 5400. */
export const printsUnknownSequences = (env: Env): boolean =>
  env.TERM === 'linux' || env.TERM === 'dumb' || Number.parseInt(env.VTE_VERSION ?? '', 10) < 5400;
