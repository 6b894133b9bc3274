import { type Agent, connect, createReporter } from '@dirigo/reporter';
import { name, traitsOf } from '../cli.ts';
import type { Event } from '../events.ts';
import { fold } from '../fold.ts';
import { type ModuleHost, pause } from './host.ts';

/** How long an exit waits for a terminal that has stopped reading. */
const CLOSE_TIMEOUT_MS = 500;
const PROMISE_TIMEOUT_MS = 500;

export interface Session {
  /** Events are folded in the order of these calls. One that is promised holds up the later ones, not the agent. */
  dispatch(event: Event | Promise<Event | undefined>): void;
  isAsking(): boolean;
  close(): Promise<void>;
}

interface Start extends Pick<Agent, 'pid' | 'env'> {
  headless: boolean;
  /** An earlier load of the module may have left a mark. */
  reloaded: boolean;
  hasTab: boolean;
}

export function openSession(host: ModuleHost, { headless, reloaded, hasTab, ...agent }: Start): Session {
  const reporter = createReporter(
    { source: name, ...agent, ...traitsOf(headless ? 'headless' : 'interactive') },
    host,
    {
      hasTab,
      shown: reloaded ? { state: 'interrupted' } : undefined,
    },
  );
  const step = connect(fold, reporter, host.log);
  let facts = fold.initial;
  let queue = Promise.resolve();

  const logError = (error: unknown) => void host.log(`error: ${error}`);

  function take(event: Event | undefined): void {
    if (event) facts = step(event);
  }

  return {
    dispatch(event) {
      const due = 'then' in event ? Promise.race([event, pause(host.clock, PROMISE_TIMEOUT_MS)]) : event;
      // Settled at once, so that a failure lets no later event overtake an earlier one.
      const settled = Promise.resolve(due).catch(logError);
      queue = queue
        .then(() => settled)
        .then(take)
        .catch(logError);
    },
    isAsking: () => facts.dialog !== undefined,
    async close() {
      await queue;
      // A headless run can end before it has said `idle`.
      if (headless) step({ type: 'status', status: 'idle' });
      const closed = reporter.close({ keep: headless ? 'outcome' : undefined });
      await Promise.race([closed, pause(host.clock, CLOSE_TIMEOUT_MS)]);
    },
  };
}
