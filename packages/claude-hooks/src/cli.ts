import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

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

const CHORES = `-v --bg --background --desktop accept-program auth auto-mode doctor gateway import install logs mcp
  plugin plugins purge respawn rm setup-token stop kill ultrareview update upgrade`;

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(readArguments(args, VALUED), CHORES);

const FIRST_WITH_PROGRAM_STATUS = '2.1.295';

/** Claude Code raises no banner when a turn ends. Its TUI sends OSC 7501 and 9;4 itself, and `-p` sends nothing. */
export const traitsOf: Descriptor['traitsOf'] = (mode, { env, version } = {}) => {
  if (mode === 'headless') return { wantsBanner: true };
  // The variable that turns the title off turns OSC 7501 off too.
  const isOff = /^(1|true|yes|on)$/i.test(env?.CLAUDE_CODE_DISABLE_TERMINAL_TITLE?.trim() ?? '');
  const sendsStatus = !isOff && isAtLeast(version, FIRST_WITH_PROGRAM_STATUS);
  return { wantsBanner: true, native: sendsStatus ? ['program-status', 'progress'] : ['progress'] };
};
