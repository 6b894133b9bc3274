import type { Log } from '../host.ts';

/** One follower serves every tab, so a fault in one event must cost only that event. */
export function guard(log: Log, act: () => void): void {
  try {
    act();
  } catch (error) {
    log(`error: ${error}`);
  }
}
