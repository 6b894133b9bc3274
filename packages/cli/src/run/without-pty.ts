import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { isInForeground } from './keyboard.ts';

export const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
export const USER_SIGNALS = ['SIGUSR1', 'SIGUSR2'] as const;

/** Runs a command on this process's own streams, and ends in the same way as the command. */
export async function runWithoutPty(command: string, args: string[]): Promise<number> {
  const child = spawn(command, args, { stdio: 'inherit' });
  const signals = process.platform === 'win32' ? (['SIGINT'] as const) : [...ENDING_SIGNALS, ...USER_SIGNALS];
  for (const signal of signals) {
    process.on(signal, () => {
      // A key signals the whole job, so passing the signal on would look like a second Ctrl-C.
      const typed = (signal === 'SIGINT' || signal === 'SIGQUIT') && (isInForeground() ?? process.platform === 'win32');
      if (!typed) child.kill(signal);
    });
  }

  try {
    const [code, signal] = (await once(child, 'exit')) as [number, NodeJS.Signals | null];
    if (!signal) return code;
    // A shell leaves a loop only if its command died of the signal.
    if (signal === 'SIGINT' || signal === 'SIGTERM') process.removeAllListeners(signal).kill(process.pid, signal);
    return 128 + constants.signals[signal];
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    console.error(`dirigo: ${command}: ${missing ? 'command not found' : 'cannot be run'}`);
    return missing ? 127 : 126;
  }
}
