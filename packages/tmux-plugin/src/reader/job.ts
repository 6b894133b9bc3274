import { basename } from 'node:path';
import { cliOf, isConnection, isMultiplexer, isPrompt } from '@dirigo/receiver';
import { batch, type Descriptor } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import { isSkipped } from '../config/reading.ts';
import type { Server } from '../server.ts';

/** The process in a pane's foreground that its reports belong to. Their marks go when it ends. */
export interface Job {
  pid: number;
  kind: 'prompt' | 'connection' | 'program';
  /** The agent CLI that it is, if it runs on this machine. */
  cli?: Descriptor;
  isInteractive?: boolean;
  /** It is a connection to a multiplexer on this machine, whose agents keep their own records. */
  isMultiplexer?: boolean;
}

/** npm installs a CLI as a script, which starts the real program. */
const withoutInterpreter = (argv: string[]): string[] =>
  /^(node|bun|sh|bash)$/.test(basename(argv[0] ?? '')) ? argv.slice(1) : argv;

export function jobOf(foreground: Pick<ProcessInfo, 'pid' | 'argv'>[], clis: Descriptor[]): Job | undefined {
  // A script that runs ssh or an agent may go on after it, so the script itself is the last choice.
  for (const { pid, argv } of foreground) {
    if (isConnection(argv)) return { pid, kind: 'connection', isMultiplexer: isMultiplexer(argv) };
    const command = withoutInterpreter(argv);
    const cli = cliOf(command, clis);
    if (!cli) continue;
    const real = foreground.find((other) => cliOf(other.argv, clis) === cli);
    return {
      pid: real?.pid ?? pid,
      kind: 'program',
      cli,
      isInteractive: cli.modeOf(command.slice(1)) === 'interactive',
    };
  }
  const program = foreground.find(({ argv }) => !isPrompt(argv));
  if (program) return { pid: program.pid, kind: 'program' };
  return foreground[0] && { pid: foreground[0].pid, kind: 'prompt' };
}

export interface Facts {
  /** It is `undefined` if nothing runs in the pane. */
  job?: Job;
  needsReading: boolean;
  /** The pane has a pipe that is not the plugin's. */
  isTaken: boolean;
  /** The sources whose marks the reader has set for this job, and not cleared. */
  relayed: string[];
}

/** Rejects if tmux or the system gives no answer. */
export async function factsOf({ tmux, clis }: Server, pane: string): Promise<Facts> {
  const isTaken = '#{?@dirigo_piped,,#{pane_pipe}}';
  const format = ['#{pane_id}', '#{pane_tty}', isSkipped(clis), '#{@dirigo_read}', isTaken, '#{@dirigo_relayed}'].join(
    ':',
  );
  const printed = await tmux(
    batch([
      ['display', '-pt', pane, format],
      ['list-clients', '-F', '#{client_tty}'],
    ]),
  );
  const [facts = '', ...clients] = printed.split('\n');
  const [id, tty = '', skipped, setting, taken, relayed = ''] = facts.split(':');
  // A pane that is attached to its own server gets the marks that the reader has set, which could then never end.
  const job = id === pane && tty && !clients.includes(tty) ? jobOf(await processes.inForeground(tty), clis) : undefined;
  const needsReading = setting === 'all' || (job !== undefined && job.kind !== 'prompt' && skipped !== '1');
  const [pid, ...sources] = relayed.split(' ');
  return { job, needsReading, isTaken: taken === '1', relayed: Number(pid) === job?.pid ? sources : [] };
}
