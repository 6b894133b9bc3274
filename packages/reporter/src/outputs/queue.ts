import type { Activity } from '../activity.ts';
import type { Host } from '../host.ts';
import { STALE_CHANGE_MS } from '../timing.ts';
import type { Keep, Output } from './output.ts';

/** When more changes than this wait for a slow output, the oldest is dropped. */
const MAX_WAITING = 8;

export interface Queue {
  show(activity: Activity | undefined): void;
  /** Resolves once the last change is written, and leaves no timer running. */
  close(keep?: Keep): Promise<void>;
}

/** Gives an output a queue of its own, so that a slow or broken one delays no other. */
export function openQueue(name: string, output: Output, { clock, log }: Host): Queue {
  const waiting: { activity: Activity | undefined; at: number }[] = [];
  let last = Promise.resolve();
  let closed: Promise<void> | undefined;
  let cancelRepeat: (() => void) | undefined;

  function enqueue(call: () => void | Promise<void>): Promise<void> {
    cancelRepeat?.();
    const done: Promise<void> = last
      .then(call)
      .then(() => (last === done && !closed ? planRepeat() : undefined))
      .catch((error) => log(`${name} failed: ${error}`));
    last = done;
    return done;
  }

  function planRepeat(): void {
    const time = output.nextRepeat?.();
    if (time === undefined) return;
    cancelRepeat = clock.after(Math.max(0, time - clock.now()), () => void enqueue(() => output.repeat?.()));
  }

  function showNext(): void | Promise<void> {
    const next = waiting.shift();
    if (next && (waiting.length === 0 || clock.now() - next.at < STALE_CHANGE_MS)) return output.show(next.activity);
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

export const joinQueues = (queues: Queue[]): Queue => ({
  show(activity) {
    for (const queue of queues) queue.show(activity);
  },
  async close(keep) {
    await Promise.all(queues.map((queue) => queue.close(keep)));
  },
});
