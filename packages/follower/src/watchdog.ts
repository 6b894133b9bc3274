import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import type { Writable } from 'node:stream';

/** The watchdog's message names this process, and has no payload. It only serves to start a follower. */
export const WATCHDOG_PID = 0;

/** Gives the function that starts the watchdog if none runs, and sends it a line. */
function watchdogOf(...args: string[]): (line: string) => void {
  let pipe: Writable | undefined;
  const forget = () => {
    pipe = undefined;
  };
  return (line) => {
    const script = join(dirname(process.argv[1] ?? ''), 'dirigo-watchdog.sh');
    pipe ??= spawn('/bin/sh', [script, ...args], { stdio: ['pipe', 'ignore', 'ignore'] })
      .on('error', forget)
      .on('exit', forget)
      .stdin.on('error', forget);
    pipe.write(`${line}\n`);
  };
}

/**
 * A killed follower comes back with the next hook, but a turn can end without one. Once the function that this gives
 * has been called, a watchdog starts the next follower at once.
 */
export function createRestarter(source: string, folder: string): () => void {
  const tell = watchdogOf(source, folder);
  return () => tell('');
}

/** The same where another process must start the follower. The pids that were given last get SIGURG when it ends. */
export function createSignaller(): (pids: number[]) => void {
  const tell = watchdogOf();
  return (pids) => tell(pids.join(' '));
}
