import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { createLog } from '@dirigo/reporter/node';
import { watch } from './watch.ts';

const FORWARDED: NodeJS.Signals[] = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'];
/** How long the output of an agent that has exited may stay open, held by a process that it left behind. */
const LINGER_MS = 200;

export interface BridgeOptions {
  /** The packets' `source`. By default, the name that the agent gives, or else its program's. */
  source?: string;
}

/** How the agent ended. One of the two is `null`. */
export interface AgentExit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

function relay(from: Readable, to: Writable, copy: (chunk: Buffer) => void): void {
  // Piped first, so that a chunk is on its way before it is parsed.
  from.pipe(to);
  from.on('data', copy);
  // As on a direct pipe: the writer learns that its reader has gone, and the reader gets an end.
  to.on('error', () => from.destroy());
  from.on('error', () => to.end());
}

/** Resolves when `output` has been read. Time spent paused for a slow client does not count as lingering. */
function drained(output: Readable): Promise<void> {
  return new Promise((resolve) => {
    if (output.closed) return resolve();
    const timer = setTimeout(() => output.isPaused() || output.destroy(), LINGER_MS);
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
 * Rejects when the agent cannot be started.
 */
export async function bridge(
  program: string,
  args: readonly string[],
  options: BridgeOptions = {},
): Promise<AgentExit> {
  const watcher = watch(program, options.source, createLog(process.env.DIRIGO_LOG, 'acp'));
  const agent = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  const forward = (signal: NodeJS.Signals) => agent.kill(signal);
  for (const signal of FORWARDED) process.on(signal, forward);
  const exited = new Promise<AgentExit>((resolve) => agent.on('exit', (code, signal) => resolve({ code, signal })));

  try {
    await once(agent, 'spawn').catch((cause) => {
      throw new Error(`cannot start ${program}: ${cause.code === 'ENOENT' ? 'not found' : cause.message}`, { cause });
    });
    relay(process.stdin, agent.stdin, watcher.client);
    relay(agent.stdout, process.stdout, watcher.agent);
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
