import type { Activity } from '../activity.ts';

/** One way of showing a state. `show` is called for one change at a time, in order. */
export interface Output {
  show(activity: Activity | undefined): void | Promise<void>;
  /** Ends its timers. */
  close?(): void | Promise<void>;
}
