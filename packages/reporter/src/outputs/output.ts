import type { Activity } from '../activity.ts';

/** What closing leaves standing: the outcome of a run that is over, or any state, for a later writer to take over. */
export type Keep = 'outcome' | 'all';

/** One way of showing a state. Its calls come one at a time, in order. */
export interface Output {
  open?(): void | Promise<void>;
  show(activity: Activity | undefined): void | Promise<void>;
  /** Ends its timers. Called at once, even while a write is stuck. */
  stop?(): void;
  /** Its last words, after everything else was written. */
  close?(keep?: Keep): void | Promise<void>;
}
