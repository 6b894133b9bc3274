import { type Activity, describe, isOutcome } from './activity.ts';
import type { Clock } from './host.ts';
import { OUTCOME_HOLD_MS } from './timing.ts';

export interface Settler {
  propose(activity: Activity | undefined): void;
  /** Emits the held state at once. */
  flush(): void;
}

const holdOf = (activity: Activity | undefined): number =>
  activity?.holdMs ?? (isOutcome(activity) ? OUTCOME_HOLD_MS : 0);

/** Passes on changes only, and holds an outcome back so that none flashes between chained turns. */
export function createSettler(clock: Clock, emit: (activity: Activity | undefined) => void, shown?: Activity): Settler {
  let wanted = shown;
  /** When `wanted` was first proposed. A hold counts from then, even if its length changes. */
  let since = 0;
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
    const holdMs = holdOf(activity);
    const isSameHold = repeated && holdMs === holdOf(wanted);
    wanted = activity;
    if (holdMs === 0) flush();
    else if (!isSameHold) {
      if (!repeated) since = clock.now();
      cancel?.();
      cancel = clock.after(Math.max(0, since + holdMs - clock.now()), flush);
    }
  }

  return { propose, flush };
}
