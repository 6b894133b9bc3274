import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';

// The pause lets the dead follower be reaped. Until then it would seem to take a hook's signal.
const WAIT = 'while read -r line; do last=$line; done; sleep 0.1';

/**
 * A killed follower comes back with the next hook, but a turn can end without one. So one `sh` waits on a pipe from
 * the follower, and runs `script` with `args` when that pipe closes.
 *
 * The function that this gives starts the watchdog if none runs, and sets the script's variable `last`.
 */
export function createWatchdog(script: string, ...args: string[]): (last: string) => void {
  let pipe: Writable | undefined;
  const forget = () => {
    pipe = undefined;
  };
  return (last) => {
    pipe ??= spawn('/bin/sh', ['-c', `${WAIT}; ${script}`, 'dirigo-watchdog', ...args], {
      stdio: ['pipe', 'ignore', 'ignore'],
    })
      .on('error', forget)
      .on('exit', forget)
      .stdin.on('error', forget);
    pipe.write(`${last}\n`);
  };
}
