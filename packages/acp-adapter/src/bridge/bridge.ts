import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { sourceSchema } from '@dirigo/protocol';
import { createLog } from '@dirigo/reporter/node';
import { BRIDGE_DRAIN_MS } from '../timing.ts';
import { watch } from './watch.ts';

const FORWARDED: NodeJS.Signals[] = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'];

export interface BridgeOptions {
  /**
   * The packets' `source`: 1 to 32 of `a-z 0-9 . _ -`. The default is the name that the agent gives, or else the name
   * of its program.
   */
  source?: string;
}

/** How the agent ended. One of the two is `null`. */
export interface AgentExit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

function pipe(from: Readable, to: Writable, copy: (chunk: Buffer) => void): void {
  // The pipe is attached first, so that each chunk is forwarded before it is parsed.
  from.pipe(to);
  from.on('data', copy);
  // As on a direct pipe, the writer gets an error when its reader has gone, and the reader gets the end of the stream.
  to.on('error', () => from.destroy());
  from.on('error', () => to.end());
}

/** Resolves when `output` has been read. The time limit does not run while a slow client has paused the stream. */
function drained(output: Readable): Promise<void> {
  return new Promise((resolve) => {
    if (output.closed) return resolve();
    const timer = setTimeout(() => output.isPaused() || output.destroy(), BRIDGE_DRAIN_MS);
    output.on('resume', () => timer.refresh());
    output.on('close', () => {
      clearTimeout(timer);
      resolve();
    });
  });
}

/**
 * Runs an ACP agent behind this process's stdin and stdout, and shows its state on the controlling terminal. Bytes and
 * signals pass untouched. Resolves once the agent has exited, the mark is cleared and the client has all of the output.
 * Rejects when `source` is invalid or the agent cannot be started.
 */
export async function bridge(
  program: string,
  args: readonly string[],
  options: BridgeOptions = {},
): Promise<AgentExit> {
  const [problem] = sourceSchema.safeParse(options.source ?? 'acp').error?.issues ?? [];
  if (problem) throw new RangeError(`Invalid source ${JSON.stringify(options.source)}: it ${problem.message}.`);
  const agent = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const watcher = watch(program, agent.pid, options.source, createLog(process.env.DIRIGO_LOG, 'acp'));
  const forward = (signal: NodeJS.Signals) => agent.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  const exited = new Promise<AgentExit>((resolve) => agent.on('exit', (code, signal) => resolve({ code, signal })));

  try {
    await once(agent, 'spawn').catch((cause) => {
      throw new Error(`cannot start ${program}: ${cause.code === 'ENOENT' ? 'not found' : cause.message}`, { cause });
    });
    pipe(process.stdin, agent.stdin, watcher.client);
    pipe(agent.stdout, process.stdout, watcher.agent);
    await exited;
    await watcher.close();
  } finally {
    for (const signal of FORWARDED) process.off(signal, forward);
  }

  process.stdin.destroy();
  await drained(agent.stdout);
  await new Promise((flushed) => process.stdout.write('', flushed));
  return exited;
}
