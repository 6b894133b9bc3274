import { guard, type Outcome } from '@dirigo/reporter';
import type { Session } from './events.ts';
import { log } from './tab.ts';
import { SHELL_POLL_MS } from './timing.ts';

/** Calls `onEnd` when the user's `!` command has left its result in the session. Gives the function that stops this. */
export function watchShell(session: Session, onEnd: (outcome: Outcome) => void): () => void {
  const before = session.getLeafEntry();
  const timer = setInterval(() => guard(log, check), SHELL_POLL_MS).unref();
  const stop = () => clearInterval(timer);

  function check() {
    const entry = session.getLeafEntry();
    if (entry?.id === before?.id || entry?.message?.role !== 'bashExecution') return;
    stop();
    onEnd({ state: entry.message.cancelled ? 'interrupted' : 'completed' });
  }

  return stop;
}
