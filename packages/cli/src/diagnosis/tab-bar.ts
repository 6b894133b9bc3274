import { dirname, join } from 'node:path';
import { type Finding, type Fix, fault, fix, mentions, ok, STORE, word } from '@dirigo/installer';
import { tabBarFiles } from './dotfiles.ts';

const lacks = (file: string, pattern: RegExp) => mentions([file], pattern).length === 0;

function kittyCure(): Fix | undefined {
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

function weztermCure(): Fix | undefined {
  const settings = tabBarFiles().wezterm;
  const line = `dofile(${JSON.stringify(join(STORE, 'integrations/wezterm/dirigo.lua'))}).setup()`;
  return lacks(settings, /dirigo/) ? fix(`Add this line at the top of ${word(settings)}:`, line) : undefined;
}

/** kitty and WezTerm keep user variables, but draw them only with a script. iTerm2 needs none. */
export function diagnoseTabBar(): Finding {
  const { TERM, TERM_PROGRAM } = process.env;
  const isWezterm = TERM_PROGRAM === 'WezTerm' || TERM === 'wezterm';
  const remedy = TERM === 'xterm-kitty' ? kittyCure() : isWezterm ? weztermCure() : undefined;
  if (remedy) return fault('no-tab-bar', "This terminal needs Dirigo's tab bar to draw the marks.", remedy);
  return ok('user-var', 'This terminal shows the marks on its tabs.');
}
