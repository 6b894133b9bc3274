import type { Host } from '../host.ts';
import { PROGRAM_TIMEOUT_MS } from '../timing.ts';

/** The arguments of one tmux command. */
export type Command = string[];

/** Joins commands into the arguments of one `tmux` call. The server runs them all before it redraws. */
export const batch = (commands: Command[]): string[] => commands.flatMap((command) => [';', ...command]).slice(1);

/** Joins commands into one argument, as `if-shell` takes them. No word may hold a `'`. */
export const script = (commands: Command[]): string =>
  commands.map((words) => words.map((word) => (/^[\w@-]+$/.test(word) ? word : `'${word}'`)).join(' ')).join(' ; ');

/**
 * Returns a `tmux` that asks again for as long as the server does not answer in time, and the `stop` that ends this.
 * A client that is ended at the time limit may exit with 0, so each call must be one that prints something.
 */
export function patientTmux({ tmux, clock, log }: Host) {
  let isStopped = false;
  async function ask(args: readonly string[]): Promise<string> {
    for (;;) {
      const start = clock.now();
      const [result] = await Promise.allSettled([tmux(args)]);
      const isLate = clock.now() - start > PROGRAM_TIMEOUT_MS / 2;
      if (result.status === 'fulfilled' && (result.value || !isLate)) return result.value;
      if (result.status === 'rejected' && !isLate) throw result.reason;
      if (isStopped) throw new Error('tmux did not answer in time');
      log('tmux does not answer, and is asked again');
    }
  }
  function stop(): void {
    isStopped = true;
  }
  return { ask, stop };
}
