import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

/**
 * As it ends, Node gives the terminals on its standard streams the settings that they had at its start. By then they may
 * be another program's: a pager's in `dirigo status | less`, or an editor's after `dirigo wait &`. This turns that off.
 */
export function leaveTerminalSettings(): void {
  // Node skips a stream that is closed. A listener that still needs one must be prepended.
  const close = () => {
    for (const fd of [0, 1, 2].filter(isatty)) closeSync(fd);
  };
  // An uncaught error is printed after the listeners have run.
  process.on('exit', close).on('uncaughtExceptionMonitor', () => process.off('exit', close));
  // Node's own handlers for these do the same. They go with the last listener.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {}).removeAllListeners(signal);
}
