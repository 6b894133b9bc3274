import { constants } from 'node:os';
import { bridge } from '@dirigo/acp-adapter';
import { sourceSchema } from '@dirigo/protocol';
import { type Command, InvalidArgumentError } from 'commander';

function parseSource(name: string): string {
  const [problem] = sourceSchema.safeParse(name).error?.issues ?? [];
  if (problem) throw new InvalidArgumentError(`It ${problem.message}.`);
  return name;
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
    .addHelpText(
      'after',
      '\nExamples:\n  dirigo acp -- my-agent --stdio\n  dirigo acp --source reviewer -- node agent.js',
    )
    .action(async (agent: string, args: string[], options: { source?: string }) => {
      const { code, signal } = await bridge(agent, args, options);
      // Node survives some signals, such as SIGPIPE. It then exits with the code that a shell gives for the signal.
      process.exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
      // SIGUSR1 would open Node's debugger.
      if (signal && signal !== 'SIGUSR1') process.kill(process.pid, signal);
    });
}
