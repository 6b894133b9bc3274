import type { Activity } from '../activity.ts';

/** What stays on the tab after closing: the outcome of a run that is over, or any state, for the next writer. */
export type Keep = 'outcome' | 'all';

/** One way of showing a state. Its queue makes these calls one at a time, in order. */
export interface Output {
  open?(): void | Promise<void>;
  show(activity: Activity | undefined): void | Promise<void>;
  /** When to call `repeat`, in milliseconds since the epoch, if no change comes before that. */
  nextRepeat?(): number | undefined;
  repeat?(): void | Promise<void>;
  /** Cancels the output's timers. It is called at once, even while a write is stuck. */
  stop?(): void;
  /** It is called after everything else was written. */
  close?(keep?: Keep): void | Promise<void>;
}
