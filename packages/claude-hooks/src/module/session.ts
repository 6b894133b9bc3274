import { type Agent, connect, createReporter } from '@dirigo/reporter';
import { SOURCE, traitsOf } from '../agent.ts';
import type { Event } from '../events.ts';
import { fold } from '../fold.ts';
import { type ModuleHost, pause } from './host.ts';

/** How long an exit waits for a terminal that has stopped reading. */
const CLOSE_TIMEOUT_MS = 500;

export interface Session {
  dispatch(event: Event): void;
  close(): Promise<void>;
}

interface Start extends Pick<Agent, 'pid' | 'env'> {
  headless: boolean;
  /** An earlier load of the module may have left a mark. */
  reloaded: boolean;
}

export function openSession(host: ModuleHost, { headless, reloaded, ...agent }: Start): Session {
  const reporter = createReporter({ source: SOURCE, ...agent, ...traitsOf(headless) }, host, {
    shown: reloaded ? { state: 'interrupted' } : undefined,
  });
  const step = connect(fold, reporter, host.log);
  return {
    dispatch(event) {
      if (event.type === 'turn.start') host.yieldToRequest();
      step(event);
    },
    async close() {
      // A headless run can end before it has said `idle`.
      if (headless) step({ type: 'status', status: 'idle' });
      const closed = reporter.close({ keep: headless ? 'outcome' : undefined });
      await Promise.race([closed, pause(host.clock, CLOSE_TIMEOUT_MS)]);
    },
  };
}
