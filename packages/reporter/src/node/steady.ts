import { CLOCK_STEP_MS } from '../timing.ts';
// A CLI dates its hooks and lines by the wall clock, and a fold orders them by those dates. A time sync can set that
// clock back, after which every new event would look out of date.

/**
 * Returns a function that turns a recent wall-clock time into one on a clock that is never set back. Until the wall
 * clock is set back, the two are the same. With no argument it returns the present time.
 */
export function createSteadyClock(): (at?: number) => number {
  /** The least that the wall clock was ahead of the monotonic one, when last read. */
  let lead = Date.now() - performance.now();
  /** How far the wall clock has been set back in all, and how far before the last time. */
  let [lost, lostBefore] = [0, 0];
  return (at = Date.now()) => {
    // The process can be paused between two reads. In this order a pause never looks like a step back.
    const [before, now, after] = [performance.now(), Date.now(), performance.now()];
    const step = lead - (now - before);
    lead = now - after;
    if (step > CLOCK_STEP_MS) [lost, lostBefore] = [lost + Math.ceil(step), lost];
    // A time in the future is from before the step.
    return at + (at > now + CLOCK_STEP_MS ? lostBefore : lost);
  };
}

export const steady = createSteadyClock();
