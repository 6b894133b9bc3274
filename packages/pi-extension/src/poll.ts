// pi has no event for the end of a `!` command, and none for a branch summary that fails or is cancelled.
import { guard, type Outcome } from '@dirigo/reporter';
import type { Context, Session } from './events.ts';
import { log } from './tab.ts';
import { POLL_MS } from './timing.ts';

/** Gives how some work ended, or `undefined` while it goes on. */
type Check = () => Outcome | undefined;

/** The user's `!` command has ended once it has left its result in the session. */
export function shellCheck(session: Session): Check {
  const before = session.getLeafEntry();
  return () => {
    const entry = session.getLeafEntry();
    if (entry?.id === before?.id || entry?.message?.role !== 'bashExecution') return undefined;
    return { state: entry.message.cancelled ? 'interrupted' : 'completed' };
  };
}

/** `/tree` has stopped summarizing a branch once pi is idle. */
export function summaryCheck(context: Context, signal: AbortSignal | undefined): Check {
  const leaf = () => context.sessionManager.getLeafEntry()?.id;
  const before = leaf();
  return () => {
    if (!context.isIdle()) return undefined;
    if (leaf() !== before) return { state: 'completed' };
    return signal?.aborted ? { state: 'interrupted' } : { state: 'failed', reason: 'error' };
  };
}

/** Repeats one check at a time, and calls `onEnd` with its outcome. */
export function createPoller(onEnd: (outcome: Outcome) => void) {
  let timer: NodeJS.Timeout | undefined;
  const stop = () => clearInterval(timer);

  function poll(check: Check): void {
    const outcome = check();
    if (!outcome) return;
    stop();
    onEnd(outcome);
  }

  return {
    stop,
    start(check: Check): void {
      stop();
      timer = setInterval(() => guard(log, () => poll(check)), POLL_MS).unref();
    },
  };
}
