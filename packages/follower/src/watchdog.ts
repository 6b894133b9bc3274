import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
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

/**
 * Gives the function that starts a watchdog for a CLI whose hooks call forward.sh. It starts the next follower with a
 * message that has no payload. A follower that ends in the normal way leaves no saved tab, and stays ended.
 */
export function createRestarter(source: string): () => void {
  const [, script = '', folder = ''] = process.argv;
  const restart = 'for tab in "$2"/tab.*; do [ -e "$tab" ] && exec /bin/sh "$1" "$3" 0; done';
  const watchdog = createWatchdog(restart, join(dirname(script), 'forward.sh'), folder, source);
  return () => watchdog('');
}
