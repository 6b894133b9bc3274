import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };

const USAGE_ERROR = 2;

const SUBCOMMANDS = {
  setup: async () => (await import('./commands/setup.ts')).setup,
  init: async () => (await import('./commands/init.ts')).init,
  doctor: async () => (await import('./commands/doctor.ts')).doctor,
  remove: async () => (await import('./commands/remove.ts')).remove,
  status: async () => (await import('./commands/status.ts')).status,
  watch: async () => (await import('./commands/watch.ts')).watch,
  wait: async () => (await import('./commands/wait.ts')).wait,
  pick: async () => (await import('./commands/pick.ts')).pick,
  jump: async () => (await import('./commands/jump.ts')).jump,
  seen: async () => (await import('./commands/seen.ts')).seen,
  run: async () => (await import('./commands/run.ts')).run,
  send: async () => (await import('./commands/send.ts')).send,
  inspect: async () => (await import('./commands/inspect.ts')).inspect,
  acp: async () => (await import('./commands/acp.ts')).acp,
};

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

// Only the subcommand that is named is loaded, so that it starts sooner. The help and the completions
// that `init` prints need them all.
const all = Object.entries(SUBCOMMANDS);
const named = all.filter(([name]) => name === process.argv[2] && name !== 'init');
for (const [, load] of named.length > 0 ? named : all) (await load())(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : USAGE_ERROR;
}
