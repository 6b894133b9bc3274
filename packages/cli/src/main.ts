import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { acp } from './commands/acp.ts';
import { doctor } from './commands/doctor.ts';
import { init } from './commands/init.ts';
import { inspect } from './commands/inspect.ts';
import { remove } from './commands/remove.ts';
import { run } from './commands/run.ts';
import { send } from './commands/send.ts';
import { setup } from './commands/setup.ts';
import { status } from './commands/status.ts';
import { wait } from './commands/wait.ts';
import { watch } from './commands/watch.ts';

const USAGE_ERROR = 2;

// Subcommands inherit these settings, so they come first.
const program = new Command('dirigo')
  .description(
    'Shows on a terminal tab whether its coding agent is running, waiting, completed, failed or interrupted.',
  )
  .version(manifest.version)
  .enablePositionalOptions()
  .showHelpAfterError('Add --help for usage.')
  .exitOverride()
  .addHelpText('after', '\nExample:\n  dirigo setup');

for (const register of [setup, init, doctor, remove, status, watch, wait, run, send, inspect, acp]) register(program);

// A reader such as `head` may leave before all is printed.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
  } else {
    console.error(`dirigo: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
