import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

export const name = 'copilot';
export const title = 'GitHub Copilot CLI';
export const program = 'copilot';
export const tested = { main: '1.0.102', others: [] };
export const pluginRootVariable = 'COPILOT_PLUGIN_ROOT';
export const marketplaceFolder = '.github/plugin';

const HEADLESS = ['-p', '--prompt'];
const SERVER = ['--acp', '--server', '--headless', '--environment-host'];
/** Only the options whose value is free text, which could look like another option. */
const VALUED = `${HEADLESS.join(' ')} -i --interactive -n --name -C`;

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { options } = readArguments(args, VALUED);
  if (SERVER.some((option) => options.has(option))) return 'server';
  return HEADLESS.some((option) => options.has(option)) ? 'headless' : 'interactive';
};

const CHORES = `-v app login help init config update version workflow sessions memories plugin mcp skill instruction
  lsp sandbox completion`;

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(readArguments(args, VALUED), CHORES);

/** This is by other projects' reports. */
const FIRST_WITH_PROGRAM_STATUS = '1.0.106';

export const traitsOf: Descriptor['traitsOf'] = (mode, { version } = {}) => {
  if (mode === 'headless') return { native: [] };
  return { native: isAtLeast(version, FIRST_WITH_PROGRAM_STATUS) ? ['program-status', 'progress'] : ['progress'] };
};
