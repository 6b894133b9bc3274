import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

export const name = 'codex';
export const title = 'Codex';
export const program = 'codex';
export const tested = { main: '0.177.3', others: ['0.153.4'] };
export const toolVariables = ['CODEX_THREAD_ID'];
export const pluginRootVariable = 'PLUGIN_ROOT';
export const marketplaceFolder = '.agents';
/** Codex reports `working` while its MCP servers start. A prompt on the command line starts 240 ms after `idle`. */
export const ownStatus = { app: 'codex', startupMs: 150, idlesAtFirstKey: true };

const VALUED = `-c --config --enable --disable --remote --remote-auth-token-env --env -i --image -m --model
  --local-provider -p --profile -s --sandbox -C --cd --add-dir -a --ask-for-approval --listen`;

export const argumentsOf = (args: string[]) => readArguments(args, VALUED);

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { words, options } = argumentsOf(args);
  const [subcommand = ''] = words;
  // The daemon is the server on the default socket, which every TUI of one `CODEX_HOME` joins.
  if (subcommand === 'app-server') return options.get('--listen') === 'unix://' ? 'daemon' : 'server';
  // `review` takes one prompt. More words are a prompt that begins with it, which `ps` has split.
  const reviews = subcommand === 'review' && words.length <= 2;
  return subcommand === 'exec' || subcommand === 'e' || reviews ? 'headless' : 'interactive';
};

const CHORES = `-V login logout mcp mcp-server plugin remote-control completion update doctor sandbox debug apply a
  queue archive unarchive delete migrate-rollouts migrate-nfs-db exec-server features help`;

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(argumentsOf(args), CHORES);

/** Codex 0.153.4 sends neither OSC 7501 nor iTerm2's status. Other projects first saw OSC 7501 in this version. */
const FIRST_WITH_STATUS = '0.164';

export const traitsOf: Descriptor['traitsOf'] = (mode, { version } = {}) => ({
  native: mode !== 'headless' && isAtLeast(version, FIRST_WITH_STATUS) ? ['program-status', 'iterm-status'] : [],
});
