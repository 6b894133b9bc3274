import { constants } from 'node:os';
import { bridge } from '@dirigo/acp-adapter';
import { type Command, InvalidArgumentError } from 'commander';

function parseSource(name: string): string {
  if (/^[a-z0-9._-]{1,32}$/.test(name)) return name;
  throw new InvalidArgumentError('It must be 1 to 32 of a-z, 0-9, ".", "_" and "-".');
}

export function acp(program: Command): void {
  program
    .command('acp')
    .summary('show the state of an agent that a client drives over ACP')
    .description(
      "Runs an Agent Client Protocol agent on stdin and stdout, and shows its state on the client's terminal. " +
        'Bytes, signals and the exit code pass untouched.',
    )
    .usage('[options] -- <agent> [args...]')
    .argument('<agent>', "the agent's program")
    .argument('[args...]', 'its arguments')
    .option('--source <name>', 'the name in packets (default: the name that the agent gives)', parseSource)
    .passThroughOptions()
    .addHelpText('after', '\nExamples:\n  dirigo acp -- grok agent --no-leader stdio\n  dirigo acp -- opencode acp')
    .action(async (agent: string, args: string[], options: { source?: string }) => {
      const { code, signal } = await bridge(agent, args, options);
      // The shell's number stands for a signal that Node survives, such as SIGPIPE.
      process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
      // SIGUSR1 would open Node's debugger.
      if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal);
    });
}
