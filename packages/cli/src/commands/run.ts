import { createRequire } from 'node:module';
import { isatty } from 'node:tty';
import { dirigo, SCRIPT } from '@dirigo/installer';
import { type Command, Option } from 'commander';
import { EXAMPLE } from '../install/choose.ts';
import { fetchPtyLine, PTY, ptyOwner } from '../install/pty.ts';
import { hasStore } from '../install/store.ts';
import { runInPty } from '../run/session.ts';
import { runWithoutPty } from '../run/without-pty.ts';

/** The addon is optional. Without it the agent must still start. */
function loadPty(): typeof import('@lydell/node-pty') | undefined {
  try {
    return createRequire(ptyOwner() ?? SCRIPT)(PTY);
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
    .action(async (command: string, args: string[], { session = false }: { session?: boolean }) => {
      // A PTY would merge a redirected stream with the others, and change its line ends.
      const hasTerminal = process.platform !== 'win32' && [0, 1, 2].every(isatty);
      const pty = hasTerminal && loadPty();
      // Exits outright: a background child of the command may hold the PTY open.
      process.exit(await (pty ? runInPty(pty.spawn, command, args, session) : runWithoutPty(command, args)));
    });
}
