import { statSync } from 'node:fs';
import { poll } from './poll.ts';
import { type FileWatch, watchFile } from './watch-file.ts';

const QUIET_MS = 160;

export interface Pace {
  pollMs(): number;
  /** A quiet file's first change is told at once, rather than at the next poll. */
  eager?: boolean;
}

/**
 * A CLI writes many lines in a row, even one for each token, and being woken by each would slow it. So a file that has
 * changed is polled instead of watched, until it has been quiet for a while. `onChange` must take a `look()`.
 */
export function watchBusyFile(
  path: string,
  onChange: () => void,
  onError: (error: unknown) => void,
  pace: Pace,
): FileWatch {
  const quietFile = watchFile(path, startPolling, onError, onChange);
  let polling: { stop(): void; grewAt: number; size?: number } | undefined;

  function startPolling(): void {
    quietFile.close();
    polling ??= { stop: poll(check, pace.pollMs), grewAt: performance.now() };
    if (pace.eager) onChange();
  }

  function stopPolling(): void {
    polling?.stop();
    polling = undefined;
  }

  function check(): void {
    if (polling && performance.now() - polling.grewAt > QUIET_MS) stopPolling();
    onChange();
  }

  return {
    get watching() {
      return polling !== undefined || quietFile.watching;
    },
    look() {
      if (!polling) return quietFile.look();
      const stat = statSync(path, { throwIfNoEntry: false });
      if (stat?.size !== polling.size) [polling.size, polling.grewAt] = [stat?.size, performance.now()];
      return stat;
    },
    close() {
      stopPolling();
      quietFile.close();
    },
  };
}
