import type { Host } from '../host.ts';

/** Writes one sequence again and again. Never more than one write is under way, however slow the terminal. */
export function createRepeater({ clock, log, write }: Host) {
  let writing = Promise.resolve();
  let cancel: (() => void) | undefined;
  let current: Iterator<number> | undefined;
  let stopped = false;

  function schedule(sequence: string, times: Iterator<number>): void {
    if (stopped || times !== current) return;
    const time = times.next();
    if (time.done) return;
    cancel = clock.after(Math.max(0, time.value - clock.now()), () => {
      writing = (async () => write(sequence))().then(
        () => schedule(sequence, times),
        (error) => log(`repeat failed: ${error}`),
      );
    });
  }

  return {
    /** Ends the repeats so far, and resolves once none is being written. */
    pause(): Promise<void> {
      cancel?.();
      current = undefined;
      return writing;
    },
    /** `times` are in milliseconds since the epoch. */
    start(sequence: string, times: Iterable<number>): void {
      current = times[Symbol.iterator]();
      schedule(sequence, current);
    },
    stop(): void {
      stopped = true;
      cancel?.();
    },
  };
}
