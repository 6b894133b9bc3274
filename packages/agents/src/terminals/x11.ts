import { processes } from '@dirigo/reporter/node';
import { ask } from '../program.ts';
import type { Tab, Terminal } from './terminal.ts';

const xdotool = ({ env: { PATH, DISPLAY, XAUTHORITY } }: Tab, ...args: string[]) =>
  ask('xdotool', args, { PATH, DISPLAY, XAUTHORITY });

/** A window's title and focus are those of a tab only if its program has no other. */
const isOnlyTab = ({ holder, tty }: Tab): boolean =>
  holder !== undefined && processes.children(holder.pid).every((child) => !child.tty || child.tty === tty);

async function windowOf(tab: Tab): Promise<string | undefined> {
  if (/^[1-9]\d*$/.test(tab.env.WINDOWID ?? '')) return tab.env.WINDOWID;
  const found = tab.holder && (await xdotool(tab, 'search', '--onlyvisible', '--pid', `${tab.holder.pid}`));
  return /^(\d+)\n$/.exec(found ?? '')?.[1];
}

/** Any terminal in an X11 window. */
export const x11: Terminal = {
  placeOf: ({ env, holder }) => (env.DISPLAY && env.WINDOWID && holder?.name) || undefined,
  async titleOf(tab) {
    const window = isOnlyTab(tab) && (await windowOf(tab));
    return window ? (await xdotool(tab, 'getwindowname', window))?.trimEnd() : undefined;
  },
  async focus(tab) {
    const window = tab.env.DISPLAY && (await windowOf(tab));
    if (!window || (await xdotool(tab, 'windowactivate', window)) === undefined) return undefined;
    return isOnlyTab(tab) ? 'tab' : 'window';
  },
  advice: 'To let Dirigo go there, install xdotool.',
};
