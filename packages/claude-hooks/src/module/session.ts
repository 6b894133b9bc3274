import { type Activity, type Agent, connect, createReporter, guard, UNKNOWN_MARK } from '@dirigo/reporter';
import { name, traitsOf } from '../cli.ts';
import type { Event } from '../events.ts';
import { fold } from '../fold.ts';
import { CLOSE_TIMEOUT_MS, LOOK_UP_TIMEOUT_MS } from '../timing.ts';
import { type ModuleHost, pause } from './host.ts';

export interface Session {
  /** Events are folded in the order of these calls. A promise holds up the later ones, not the agent. */
  dispatch(event: Event | Promise<Event | undefined>): void;
  isAsking(): boolean;
  /** Call it before the end of a turn that was aborted. The agents view aborts a turn to go on with it in a worker. */
  checkMoved(): void;
  /** After a move this session reports no more. */
  hasMoved(): boolean;
  close(): Promise<void>;
}

/**
 * What hook.sh found as the module loaded. `fresh`: a tab with no mark. `reloaded`: a tab whose mark is this process's.
 * `killed`: a tab with the mark of a Claude Code that could not clear it. `detached`: no terminal.
 * `worker`: a background session, whose tabs the follower marks.
 */
export type Place = 'fresh' | 'reloaded' | 'killed' | 'detached' | 'worker';

interface Start extends Pick<Agent, 'pid' | 'env'> {
  headless: boolean;
  version?: string;
  place: Place;
  /** Runs hook.sh, and returns what it printed. */
  script(args: string[], stdin?: string): Promise<string>;
}

/** Returns the function that sends a worker's state to the follower, one report at a time. */
function workerReports(host: ModuleHost, script: Start['script']) {
  let sent = Promise.resolve();
  return (activity?: Activity | null) => {
    sent = sent.then(() => guard(host.log, () => script(['report'], JSON.stringify({ worker: true, activity }))));
  };
}

export function openSession(host: ModuleHost, { headless, version, place, script, ...agent }: Start): Session {
  const traits = traitsOf(headless ? 'headless' : 'interactive', { env: agent.env, version });
  const hasTab = place !== 'detached' && place !== 'worker';
  const tellFollower = place === 'worker' ? workerReports(host, script) : undefined;
  // A worker descends from the TUI that started the daemon. The key says that it is not that agent's tool.
  const record = place === 'worker' ? { key: place } : undefined;
  const reporter = createReporter({ source: name, ...agent, ...traits, record }, host, {
    hasTab,
    shown: place === 'reloaded' || place === 'killed' ? UNKNOWN_MARK : undefined,
    onShow: (activity) => tellFollower?.(activity ?? null),
  });
  const step = connect(fold, reporter, host.log);
  let facts = place === 'killed' ? step({ type: 'reset' }) : fold.initial;
  let hasMoved = false;
  let queue = Promise.resolve();
  tellFollower?.();

  const logError = (error: unknown) => void host.log(`error: ${error}`);
  const askMoved = async () => (hasTab && !headless ? script(['moved']) : '');

  function take(event: Event | undefined): void {
    if (!event) return;
    facts = step(event);
    // The tab may still have the mark from before the session moved here, of which this reporter knows nothing.
    if (event.type === 'reset' && !fold.activity(facts)) tellFollower?.(null);
  }

  /** Calls `use` with the value, after all earlier calls. */
  function enqueue<Value>(value: Value | Promise<Value | undefined>, use: (value: Value | undefined) => void): void {
    const due = value instanceof Promise ? Promise.race([value, pause(host.clock, LOOK_UP_TIMEOUT_MS)]) : value;
    // A failure is caught at once, so that it lets no later event overtake an earlier one.
    const settled = Promise.resolve(due).catch(logError);
    queue = queue
      .then(() => settled)
      .then(use)
      .catch(logError);
  }

  return {
    dispatch: (event) => enqueue(event, take),
    isAsking: () => facts.dialog !== undefined,
    hasMoved: () => hasMoved,
    checkMoved() {
      enqueue(askMoved(), (moved) => {
        if (!moved) return;
        hasMoved = true;
        // The follower takes the tab over while it shows `running`. Without Node there is no follower.
        take({ type: moved === 'followed' ? 'turn.start' : 'reset' });
        void reporter.close({ keep: 'all' });
      });
    },
    async close() {
      await queue;
      // A headless run can end before it reports `idle`.
      if (headless) step({ type: 'status', status: 'idle' });
      const isFollowed = (await askMoved().catch(logError)) === 'followed';
      const closed = reporter.close({ keep: headless ? 'outcome' : isFollowed ? 'all' : undefined });
      await Promise.race([closed, pause(host.clock, CLOSE_TIMEOUT_MS)]);
    },
  };
}
