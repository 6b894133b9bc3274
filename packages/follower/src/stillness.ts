// The last resort for a turn whose end no source reports. A TUI redraws its timer or spinner while it works, so one that
// has long drawn nothing is at rest. Only the time of the terminal's last write is read, never what was written.
import { statSync } from 'node:fs';
import { STILL_MS, SWEEP_MS, TERMINAL_CLOCK_MS } from './timing.ts';

export interface Stillness {
  /** Call it at each sweep. It gives `true` each time that nothing has been drawn for another `STILL_MS`. */
  sweep(): boolean;
  reset(): void;
}

export function measureStillness(tty: string): Stillness {
  const since = Date.now() - TERMINAL_CLOCK_MS;
  let drawnAt = 0;
  /** Sweeps are counted, so that neither sleep nor a change of the clock counts as time. */
  let sweeps = 0;
  return {
    sweep() {
      const before = drawnAt;
      drawnAt = statSync(tty, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      sweeps = drawnAt === before ? sweeps + 1 : 0;
      if (sweeps * SWEEP_MS < STILL_MS) return false;
      sweeps = 0;
      // The mark itself was a write. A system that did not note even that keeps no such times.
      return drawnAt >= since;
    },
    reset() {
      sweeps = 0;
    },
  };
}
