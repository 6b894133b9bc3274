import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Waits for `check` to give something truthy, and gives it. */
export async function until(check, what: string | (() => string), timeoutMs = 30_000, everyMs = 10) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const found = await check();
    if (found) return found;
    if (performance.now() > deadline) throw new Error(`Never happened: ${typeof what === 'string' ? what : what()}`);
    await sleep(everyMs);
  }
}
