// https://wezterm.org/cli/cli/
import { parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { ask } from '../program.ts';
import type { Tab, Terminal } from './terminal.ts';
import { x11 } from './x11.ts';

const listSchema = z.array(z.object({ pane_id: z.number(), title: z.string(), tty_name: z.nullish(z.string()) }));

const cli = ({ env: { PATH, WEZTERM_UNIX_SOCKET } }: Tab, ...args: string[]) =>
  ask('wezterm', ['cli', '--no-auto-start', ...args], { PATH, WEZTERM_UNIX_SOCKET });

const paneOf = async (tab: Tab) =>
  parseJson(listSchema, (await cli(tab, 'list', '--format', 'json')) ?? '')?.find((pane) => pane.tty_name === tab.tty);

export const wezterm: Terminal = {
  placeOf: ({ env }) => env.WEZTERM_PANE && `WezTerm ${env.WEZTERM_PANE}`,
  titleOf: async (tab) => (await paneOf(tab))?.title,
  async focus(tab) {
    const pane = await paneOf(tab);
    if (!pane || (await cli(tab, 'activate-pane', '--pane-id', `${pane.pane_id}`)) === undefined) return undefined;
    // That chooses the pane in its window, and leaves the window behind others.
    await (process.platform === 'darwin' ? ask('open', ['-b', 'com.github.wez.wezterm']) : x11.focus(tab));
    return 'tab';
  },
};
