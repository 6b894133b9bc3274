const POLL_MS = 20;

const calls = new Set<() => void>();
let timer: NodeJS.Timeout | undefined;

/** Calls until told to stop. All callers share one timer, since waking costs more than what they then do. */
export function poll(call: () => void): () => void {
  calls.add(call);
  timer ??= setInterval(() => {
    for (const each of calls) each();
  }, POLL_MS);
  return () => {
    calls.delete(call);
    if (calls.size > 0) return;
    clearInterval(timer);
    timer = undefined;
  };
}
