export const POLL_MS = 20;

/** Each call, and how long it can wait now. */
const calls = new Map<() => void, () => number>();
let timer: NodeJS.Timeout | undefined;
let period: number | undefined;
let polledAt = 0;
let polling = false;

function pollAll(): void {
  [polledAt, period, polling] = [performance.now(), undefined, true];
  for (const call of calls.keys()) call();
  polling = false;
  repace();
}

/** Call it when a caller's period may have changed. */
export function repace(): void {
  if (polling) return;
  const wanted = Math.min(...[...calls.values()].map((periodOf) => periodOf()));
  if (wanted === period) return;
  period = wanted;
  clearTimeout(timer);
  if (calls.size > 0) timer = setTimeout(pollAll, Math.max(0, Math.round(polledAt + period - performance.now())));
}

/** Calls until told to stop, and `call` must not throw. All callers share one timer, since waking costs more than what they then do. */
export function poll(call: () => void, periodOf: () => number): () => void {
  if (calls.size === 0) polledAt = performance.now();
  calls.set(call, periodOf);
  repace();
  return () => {
    calls.delete(call);
    repace();
  };
}
