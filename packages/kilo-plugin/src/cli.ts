import { commandLineOf } from '@dirigo/opencode-plugin/plugins';
import type { Descriptor } from '@dirigo/reporter';

export const name = 'kilo';
export const title = 'Kilo';
export const program = 'kilo';
export const tested = { main: '7.7.7', others: [] };

export const { modeOf, isChore } = commandLineOf({
  valued: '--worktree',
  services: 'console cloud roll-call profile remote daemon config worktree help',
});

/** Like OpenCode 1.x, it sends nothing by itself. */
export const traitsOf: Descriptor['traitsOf'] = () => ({ native: [] });
