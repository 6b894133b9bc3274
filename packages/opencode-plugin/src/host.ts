// The plugin runs in OpenCode and in its forks. This is what differs between them at run time.
import { type Descriptor, isAtLeast, type Mode } from '@dirigo/reporter';
import { hasOneOf, readArguments } from '@dirigo/reporter/node';
import type { fold } from './fold.ts';

export type Host = Pick<Descriptor, 'name' | 'modeOf' | 'traitsOf'> & { fold?: typeof fold };

const VALUED = `--log-level --port --hostname --mdns-domain --cors -m --model -s --session --prompt --agent --replay-limit
  --command --format -f --file --title --attach -p --password -u --username --dir --variant --server`;
/** These subcommands show no session in their own terminal. Any other first word is a folder, `run` or `attach`. */
const SERVICES = 'serve web acp models auth providers mcp agent debug stats export import github session plugin db';
const INTERACTIVE = ['-i', '--interactive'];
const CHORES = '-v --completions completion upgrade update uninstall plug api service reload pair';

/** Reads OpenCode's command line. A fork adds its own options that take a value, and its own subcommands. */
export function commandLineOf({ valued = '', services = '' } = {}): Pick<Descriptor, 'modeOf' | 'isChore'> {
  const read = (args: string[]) => readArguments(args, `${VALUED} ${valued}`.trim());
  return {
    modeOf(args) {
      const { words, options } = read(args);
      const [subcommand = ''] = words;
      if (subcommand && `${SERVICES} ${services}`.split(' ').includes(subcommand)) return 'server';
      return subcommand === 'run' && !INTERACTIVE.some((flag) => options.has(flag)) ? 'headless' : 'interactive';
    },
    isChore: (args) => hasOneOf(read(args), CHORES),
  };
}

/** The CLI gives its runtime its name and version, as `--user-agent`. */
export function runtimeOf(execArgv: string[]): { name?: string; version?: string } {
  const [, name, version] = /--user-agent=([\w-]+)\/(\S+)/.exec(execArgv.join(' ')) ?? [];
  return { name, version };
}

/** Since this version, if not earlier, `opencode run` accepts `-i` but runs headless all the same. */
const FIRST_TO_IGNORE_INTERACTIVE = '1.17.13';

/** The mode of the process that the plugin runs in. */
export function ownModeOf({ modeOf }: Host, { argv, execArgv }: Pick<NodeJS.Process, 'argv' | 'execArgv'>): Mode {
  const ignored = isAtLeast(runtimeOf(execArgv).version, FIRST_TO_IGNORE_INTERACTIVE) ? INTERACTIVE : [];
  return modeOf(argv.slice(2).filter((word) => !ignored.includes(word)));
}

/** Whether it was told to answer every request for permission by itself. */
export function approvesAll(args: string[]): boolean {
  const { options } = readArguments(args, VALUED);
  return ['--auto', '--yolo', '--dangerously-skip-permissions'].some((option) => options.has(option));
}
