import { type Descriptor, isAtLeast } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';

export const name = 'pi';
export const title = 'pi';
export const program = 'pi';
export const tested = { main: '1.10.0', others: [] };
/** An earlier pi stays `running` for good. */
export const oldest = '0.80.4';

const VALUED = `--mode --provider --model --api-key --system-prompt --append-system-prompt -n --name --session
  --session-id --fork --session-dir --models -t --tools --exclude-tools --thinking --export -e --extension --skill
  --prompt-template --theme --use-theme --tui-mode --agent-dir`;
/** pi looks for these subcommands in the first argument only. None of them runs a session. */
const SERVICES = 'install remove uninstall update list config auth mcp'.split(' ');
/** pi's short options can have several letters, as `-np` has, so `-p` is never part of a group. */
const GROUP = /^-[a-z]{2,}$/;

const argumentsOf = (args: string[]) =>
  readArguments(
    args.filter((arg) => !GROUP.test(arg)),
    VALUED,
  );

export const modeOf: Descriptor['modeOf'] = (args) => {
  const { options } = argumentsOf(args);
  const mode = options.get('--mode');
  if (mode === 'rpc' || SERVICES.includes(args[0] ?? '')) return 'server';
  return mode === 'json' || options.has('-p') || options.has('--print') ? 'headless' : 'interactive';
};

const CHORES = '-v --export --list-models';

export const isChore: Descriptor['isChore'] = (args) => hasOneOf(argumentsOf(args), CHORES);

const FIRST_WITH_PROGRAM_STATUS = '1.1.0';

/** pi raises no banner. Its TUI sends OSC 7501 to a terminal that answers its query. */
export const traitsOf: Descriptor['traitsOf'] = (mode, { env, version = tested.main } = {}) => {
  const sendsStatus = env?.PI_PROGRAM_STATUS !== '0' && isAtLeast(version, FIRST_WITH_PROGRAM_STATUS);
  return { wantsBanner: true, native: mode === 'interactive' && sendsStatus ? ['program-status'] : [] };
};
