import { constants } from 'node:os';

export const ENDING_SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM'] as const;
export const USER_SIGNALS = ['SIGUSR1', 'SIGUSR2'] as const;

/** How a command ended. */
export interface Ending {
  /** As in a shell, it is 128 plus the number of the signal if one killed the command. */
  status: number;
  signal?: NodeJS.Signals;
  /** The signal came from a key that reached only the PTY. Without Dirigo the script around the command would get it too. */
  isForGroup?: boolean;
}

export const killedBy = (signal: NodeJS.Signals): Ending => ({ status: 128 + constants.signals[signal], signal });

export const signalOf = (status: number) =>
  Object.entries(constants.signals).find(([, number]) => 128 + number === status)?.[0] as NodeJS.Signals | undefined;

/** Ends this process in the same way. A shell leaves a loop only if its command died of the signal. */
export function endAs({ status, signal, isForGroup }: Ending): never {
  if (signal) {
    // Node ignores SIGPIPE and handles SIGUSR1. It restores a signal's default when the last listener goes.
    if (signal !== 'SIGKILL') process.on(signal, () => {}).removeAllListeners(signal);
    process.kill(isForGroup ? 0 : process.pid, signal);
  }
  process.exit(status);
}
