import { isatty } from 'node:tty';
import { dirigo } from '@dirigo/installer';
import { type Command, Option } from 'commander';
import { EXAMPLE } from '../install/choose.ts';
import { fetchPtyLine, PTY } from '../install/pty.ts';
import { hasStore } from '../install/store.ts';
import { wouldHideAgent } from '../run/command-line.ts';
import { endAs } from '../run/ending.ts';
import { type Addon, loadAddon } from '../run/pty.ts';
import { runInPty } from '../run/session.ts';
import { runWithoutPty } from '../run/without-pty.ts';

/** The addon is optional. Without it the agent must still start. */
function loadOrWarn(): Addon | undefined {
  try {
    return loadAddon();
  } catch (error) {
    const [cause] = `${(error as Error).message}`.split('\n');
    const fix = hasStore() ? fetchPtyLine() : `${dirigo()} setup`;
    console.error(`dirigo: running with no mark, because ${PTY} did not load: ${cause}\nTo fetch it, run: ${fix}`);
    return undefined;
  }
}

export function run(program: Command): void {
  program
    .command('run')
    .description("Runs a command, and shows its state in the tab's title and through the usual outputs.")
    .usage('[--] <command> [arguments...]')
    .argument('<command>', 'an agent, ssh, or any other program')
    .argument('[arguments...]', 'passed on as they are')
    .addOption(new Option('--session', 'the command is an agent, which opens idle').hideHelp())
    .passThroughOptions()
    .addHelpText('after', `\nExamples:\n  dirigo run -- ${EXAMPLE.program}\n  dirigo run -- make test`)
    .action(async (name: string, args: string[], { session = false }: { session?: boolean }) => {
      const command = [name, ...args];
      // A PTY would merge a redirected stream with the others, and change its line ends.
      const hasTerminal = process.platform !== 'win32' && [0, 1, 2].every(isatty);
      const addon = hasTerminal && !wouldHideAgent() && loadOrWarn();
      endAs((addon && (await runInPty(addon, command, session))) || (await runWithoutPty(command)));
    });
}
