import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

export const name = 'grok';
export const title = 'Grok Build';
export const program = 'grok';
export const tested = { main: '1.0.41', others: [] };
export const toolVariables = ['GROK_AGENT=1'];
export const pluginRootVariable = 'GROK_PLUGIN_ROOT';
export const marketplaceFolder = '.grok-plugin';

const HEADLESS = ['-p', '--single', '--print', '--prompt-file', '--prompt-json'];
const VALUED = `${HEADLESS.join(' ')} --agent --agents --allow --cwd --debug-file --deny --disallowed-tools --json-schema
  --leader-socket -m --model --max-turns --output-format --permission-mode --reasoning-effort --rules -s --session-id
  --sandbox --system-prompt-override --tools --worktree-ref --agent-profile --plugin-dir --grok-ws-origin --grok-ws-url
  --cli-chat-proxy-base-url --xai-api-base-url`;

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { words, options } = readArguments(args, VALUED);
  const [subcommand, transport = ''] = words;
  if (subcommand === 'agent' && transport === 'leader') return 'daemon';
  if (subcommand === 'agent' && ['stdio', 'serve', 'headless'].includes(transport)) return 'server';
  return HEADLESS.some((option) => options.has(option)) ? 'headless' : 'interactive';
};

const CHORES = `-v agent clone completions cursor-worker doctor du disk-usage export help inspect leader login logout
  mcp memory models plugin sessions setup trace update usage version v worktree wrap`;

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(readArguments(args, VALUED), CHORES);

/** This is by other projects' reports. */
const FIRST_WITH_PROGRAM_STATUS = '1.0.52';

export const traitsOf: Descriptor['traitsOf'] = (mode, { version } = {}) => {
  if (mode === 'headless') return { native: [] };
  return { native: isAtLeast(version, FIRST_WITH_PROGRAM_STATUS) ? ['program-status', 'progress'] : ['progress'] };
};
