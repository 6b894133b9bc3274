import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { type Fix, fix, mentions, STORE, word } from '@dirigo/installer';
import { isIterm, showsItermStatus } from '@dirigo/reporter';
import { ownEnv } from '@dirigo/reporter/node';
import { PROBE_TIMEOUT_MS } from '../timing.ts';
import { tabBarFiles } from './dotfiles.ts';

const lacks = (file: string, pattern: RegExp) => mentions([file], pattern).length === 0;

/** kitty 0.26 has no user variables. Its own Python is asked for the watcher that the tab bar uses. */
function kittyHasUserVars(): boolean {
  const probe = 'from kitty.window import Watchers; Watchers().on_set_user_var';
  return spawnSync('kitty', ['+runpy', probe], { cwd: '/', stdio: 'ignore', timeout: PROBE_TIMEOUT_MS }).status === 0;
}

function kittyFix(): Fix | undefined {
  const script = tabBarFiles().kitty;
  const settings = join(dirname(script), 'kitty.conf');
  const copy = `cp -i ${word(join(STORE, 'integrations/kitty/tab_bar.py'))} ${word(script)}`;
  const lines = [
    ...(lacks(script, /dirigo/) ? [`mkdir -p ${word(dirname(script))}`, copy] : []),
    ...(lacks(settings, /tab_bar_style\s+custom/)
      ? [`printf '\\ntab_bar_style custom\\nwatcher tab_bar.py\\n' >> ${word(settings)}`]
      : []),
  ];
  return lines.length > 0 ? fix('Run this, then start kitty again:', ...lines) : undefined;
}

function weztermFix(): Fix | undefined {
  const settings = tabBarFiles().wezterm;
  const line = `dofile(${JSON.stringify(join(STORE, 'integrations/wezterm/dirigo.lua'))}).setup()`;
  return lacks(settings, /dirigo/) ? fix(`Add this line at the top of ${word(settings)}:`, line) : undefined;
}

/** kitty and WezTerm keep user variables, but draw them only with a script. Returns how to add it, if it is missing. */
export function tabBarFix(): Fix | undefined {
  const { TERM, TERM_PROGRAM } = ownEnv();
  if (TERM === 'xterm-kitty') return kittyHasUserVars() ? kittyFix() : undefined;
  return TERM_PROGRAM === 'WezTerm' || TERM === 'wezterm' ? weztermFix() : undefined;
}

export function drawsUserVars(): boolean {
  const env = ownEnv();
  // iTerm2 needs no script, but not every version has a tab status.
  if (isIterm(env)) return showsItermStatus(env);
  return env.TERM === 'xterm-kitty' ? !kittyFix() && kittyHasUserVars() : !weztermFix();
}
