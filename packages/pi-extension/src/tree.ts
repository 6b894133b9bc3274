import { guard, type Outcome } from '@dirigo/reporter';
import type { Context } from './events.ts';
import { log } from './tab.ts';
import { SUMMARY_POLL_MS } from './timing.ts';

/** Calls `onEnd` when `/tree` has stopped summarizing a branch. Gives the function that stops this. */
export function watchSummary(
  context: Context,
  signal: AbortSignal | undefined,
  onEnd: (outcome: Outcome) => void,
): () => void {
  const leaf = () => context.sessionManager.getLeafEntry()?.id;
  const before = leaf();
  const timer = setInterval(() => guard(log, check), SUMMARY_POLL_MS).unref();
  const stop = () => clearInterval(timer);

  function check() {
    if (!context.isIdle()) return;
    stop();
    if (leaf() !== before) onEnd({ state: 'completed' });
    else onEnd(signal?.aborted ? { state: 'interrupted' } : { state: 'failed', reason: 'error' });
  }

  return stop;
}
