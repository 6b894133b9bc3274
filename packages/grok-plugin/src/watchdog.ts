import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';

/** Has a server announce its session again. Ignored by default, so it does no harm to a pid that was reused. */
export const BELL = 'SIGURG';
// The pause lets the dead follower be reaped: until then it would seem to take the servers' signal.
const SCRIPT = 'while read -r line; do pids=$line; done; sleep 0.1; kill -s URG $pids';

let pipe: Writable | undefined;

/**
 * Where no hook is loaded, no event could bring a killed follower back. So one `sh` waits on a pipe from it, and
 * rings these servers when that closes.
 */
export function ringAtDeath(servers: number[]): void {
  if (!pipe) {
    const watchdog = spawn('/bin/sh', ['-c', SCRIPT, 'dirigo-watchdog'], { stdio: ['pipe', 'ignore', 'ignore'] });
    const forget = () => {
      pipe = undefined;
    };
    pipe = watchdog.on('error', forget).on('exit', forget).stdin.on('error', forget);
  }
  pipe.write(`${servers.join(' ')}\n`);
}
