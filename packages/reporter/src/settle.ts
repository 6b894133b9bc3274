import { type Activity, describe, isOutcome } from './activity.ts';
import type { Clock } from './host.ts';

/** Longer than the gap that any of the CLIs leaves between chained turns. */
export const OUTCOME_HOLD_MS = 100;

export interface Settler {
  propose(activity: Activity | undefined): void;
  /** Emits what is held back, now. */
  flush(): void;
}

/** Passes on changes only, and holds an outcome back so that none flashes between chained turns. */
export function createSettler(clock: Clock, emit: (activity: Activity | undefined) => void, shown?: Activity): Settler {
  let wanted = shown;
  let cancel: (() => void) | undefined;

  function flush(): void {
    cancel?.();
    cancel = undefined;
    if (describe(wanted) === describe(shown)) return;
    shown = wanted;
    emit(shown);
  }

  function propose(activity: Activity | undefined): void {
    const repeated = describe(activity) === describe(wanted);
    const holdMs = activity?.holdMs ?? (isOutcome(activity) ? OUTCOME_HOLD_MS : 0);
    wanted = activity;
    if (holdMs === 0) flush();
    else if (!repeated) {
      cancel?.();
      cancel = clock.after(holdMs, flush);
    }
  }

  return { propose, flush };
}
