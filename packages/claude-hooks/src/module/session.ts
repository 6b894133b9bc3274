import { type Agent, connect, createReporter, UNKNOWN_MARK } from '@dirigo/reporter';
import { name, traitsOf } from '../cli.ts';
import type { Event } from '../events.ts';
import { fold } from '../fold.ts';
import { CLOSE_TIMEOUT_MS, LOOK_UP_TIMEOUT_MS } from '../timing.ts';
import { type ModuleHost, pause } from './host.ts';

export interface Session {
  /** Events are folded in the order of these calls. A promise holds up the later ones, not the agent. */
  dispatch(event: Event | Promise<Event | undefined>): void;
  isAsking(): boolean;
  close(): Promise<void>;
}

/**
 * What hook.sh found as the module loaded. `fresh`: a tab with no mark. `reloaded`: a tab whose mark is this process's.
 * `killed`: a tab with the mark of a Claude Code that could not clear it. `detached`: no terminal.
 */
export type Place = 'fresh' | 'reloaded' | 'killed' | 'detached';

interface Start extends Pick<Agent, 'pid' | 'env'> {
  headless: boolean;
  version?: string;
  place: Place;
}

export function openSession(host: ModuleHost, { headless, version, place, ...agent }: Start): Session {
  const traits = traitsOf(headless ? 'headless' : 'interactive', { env: agent.env, version });
  const reporter = createReporter({ source: name, ...agent, ...traits }, host, {
    hasTab: place !== 'detached',
    shown: place === 'reloaded' || place === 'killed' ? UNKNOWN_MARK : undefined,
  });
  const step = connect(fold, reporter, host.log);
  let facts = place === 'killed' ? step({ type: 'reset' }) : fold.initial;
  let queue = Promise.resolve();

  const logError = (error: unknown) => void host.log(`error: ${error}`);

  function take(event: Event | undefined): void {
    if (event) facts = step(event);
  }

  return {
    dispatch(event) {
      const due = 'then' in event ? Promise.race([event, pause(host.clock, LOOK_UP_TIMEOUT_MS)]) : event;
      // A failure is caught at once, so that it lets no later event overtake an earlier one.
      const settled = Promise.resolve(due).catch(logError);
      queue = queue
        .then(() => settled)
        .then(take)
        .catch(logError);
    },
    isAsking: () => facts.dialog !== undefined,
    async close() {
      await queue;
      // A headless run can end before it reports `idle`.
      if (headless) step({ type: 'status', status: 'idle' });
      const closed = reporter.close({ keep: headless ? 'outcome' : undefined });
      await Promise.race([closed, pause(host.clock, CLOSE_TIMEOUT_MS)]);
    },
  };
}
