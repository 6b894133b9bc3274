import type { Descriptor } from '@dirigo/reporter';
import { readArguments } from '@dirigo/reporter/node';

export const name = 'claude';
export const title = 'Claude Code';
export const program = 'claude';
export const tested = { main: '2.1.358', others: ['2.1.263'] };
export const marketplaceFolder = '.claude-plugin';

/** Only these take free text, which may begin with a dash. */
const VALUED = '--system-prompt --append-system-prompt -n --name';

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { options } = readArguments(args, VALUED);
  return options.has('-p') || options.has('--print') ? 'headless' : 'interactive';
};

/** Claude Code raises no banner when a turn ends. Its TUI sends OSC 7501 and 9;4 itself, and `-p` sends nothing. */
export const traitsOf: Descriptor['traitsOf'] = (mode) => ({
  wantsBanner: true,
  native: mode === 'headless' ? [] : ['program-status', 'progress'],
});
