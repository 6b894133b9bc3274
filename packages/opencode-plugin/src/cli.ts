import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

export const name = 'opencode';
export const title = 'OpenCode';
export const program = 'opencode';
export const tested = { main: '1.19.5', others: ['1.15.13', '2.2.5'] };

const VALUED = `--log-level --port --hostname --mdns-domain --cors -m --model -s --session --prompt --agent --replay-limit
  --command --format -f --file --title --attach -p --password -u --username --dir --variant --server`;
/** These subcommands show no session in their own terminal. Any other first word is a folder, `run` or `attach`. */
const SERVICES =
  'serve web acp models auth providers mcp agent debug stats export import github session plugin db'.split(' ');
const INTERACTIVE = ['-i', '--interactive'];

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { words, options } = readArguments(args, VALUED);
  const [subcommand = ''] = words;
  if (SERVICES.includes(subcommand)) return 'server';
  return subcommand === 'run' && !INTERACTIVE.some((flag) => options.has(flag)) ? 'headless' : 'interactive';
};

const CHORES = '-v --completions completion upgrade update uninstall plug api service reload pair';

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(readArguments(args, VALUED), CHORES);

/** Since this version, if not earlier, `opencode run` accepts `-i` but runs headless all the same. */
const FIRST_TO_IGNORE_INTERACTIVE = '1.17.13';

/** The mode of the process that the plugin runs in. OpenCode gives its runtime the version, as `--user-agent`. */
export function ownModeOf({ argv, execArgv }: Pick<NodeJS.Process, 'argv' | 'execArgv'>): ReturnType<typeof modeOf> {
  const version = /--user-agent=opencode\/(\S+)/.exec(execArgv.join(' '))?.[1];
  const ignored = isAtLeast(version, FIRST_TO_IGNORE_INTERACTIVE) ? INTERACTIVE : [];
  return modeOf(argv.slice(2).filter((word) => !ignored.includes(word)));
}

/** Whether it was told to answer every request for permission by itself. */
export function approvesAll(args: string[]): boolean {
  const { options } = readArguments(args, VALUED);
  return ['--auto', '--yolo', '--dangerously-skip-permissions'].some((option) => options.has(option));
}

/** OpenCode 1 sends nothing by itself. OpenCode 2 sends OSC 7501, but never an outcome, so Dirigo's is sent too. */
export const traitsOf: Descriptor['traitsOf'] = (_, { version } = {}) => ({
  native: isAtLeast(version, '2') ? ['root-record'] : [],
});
