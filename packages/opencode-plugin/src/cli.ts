import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { commandLineOf } from './host.ts';

export const name = 'opencode';
export const title = 'OpenCode';
export const program = 'opencode';
export const tested = { main: '1.19.5', others: ['1.15.13', '2.2.5'] };

export const { modeOf, isChore } = commandLineOf();

/** OpenCode 1 sends nothing by itself. OpenCode 2 sends OSC 7501, but never an outcome, so Dirigo's is sent too. */
export const traitsOf: Descriptor['traitsOf'] = (_, { version } = {}) => ({
  native: isAtLeast(version, '2') ? ['root-record'] : [],
});
