import type { Activity } from '../activity.ts';
import type { Host } from '../host.ts';
import type { Keep, Output } from './output.ts';

/** Changes that may wait their turn. Past this, or past `STALE_MS`, they give way to newer ones. */
const MAX_WAITING = 8;
const STALE_MS = 1000;

export interface Lane {
  show(activity: Activity | undefined): void;
  /** Resolves once the last change is written. Leaves no timer. */
  close(keep?: Keep): Promise<void>;
}

/** Gives an output a queue of its own, so that a slow or broken one holds up no other. */
export function openLane(name: string, output: Output, { clock, log }: Host): Lane {
  const waiting: { activity: Activity | undefined; at: number }[] = [];
  let last = Promise.resolve();
  let closed: Promise<void> | undefined;

  function enqueue(call: () => void | Promise<void>): Promise<void> {
    last = last.then(call).catch((error) => log(`${name} failed: ${error}`));
    return last;
  }

  function showNext(): void | Promise<void> {
    const next = waiting.shift();
    if (next && (waiting.length === 0 || clock.now() - next.at < STALE_MS)) return output.show(next.activity);
  }

  if (output.open) void enqueue(output.open);
  return {
    show(activity) {
      if (closed) return;
      if (waiting.push({ activity, at: clock.now() }) > MAX_WAITING) waiting.shift();
      else void enqueue(showNext);
    },
    close(keep) {
      output.stop?.();
      closed ??= enqueue(() => output.close?.(keep));
      return closed;
    },
  };
}

export const joinLanes = (lanes: Lane[]): Lane => ({
  show(activity) {
    for (const lane of lanes) lane.show(activity);
  },
  async close(keep) {
    await Promise.all(lanes.map((lane) => lane.close(keep)));
  },
});
