import { type Activity, describe, type Fold, isOutcome } from './activity.ts';
import type { Agent, Host } from './host.ts';
import { openOutputs } from './outputs/index.ts';
import { createSettler } from './settle.ts';

export interface Reporter {
  /** Reports what the agent is doing now. It is cheap to repeat, and never throws. */
  report(activity: Activity | undefined): void;
  /**
   * Clears the mark, and resolves once that is written. `keep: 'outcome'` leaves an outcome standing, as a headless
   * run does. `keep: 'all'` leaves any state, because another process will go on reporting.
   */
  close(options?: { keep?: 'outcome' | 'all' }): Promise<void>;
}

export interface ReporterOptions {
  /** What an earlier writer left on this tab. */
  shown?: Activity;
  /** With `false`, no terminal and no tmux pane is marked, and only the agent's record is kept. */
  hasTab?: boolean;
  onShow?(activity: Activity | undefined): void;
}

export function createReporter(agent: Agent, host: Host, { shown, hasTab, onShow }: ReporterOptions = {}): Reporter {
  const outputs = openOutputs(agent, host, hasTab);
  const settler = createSettler(
    host.clock,
    (activity) => {
      host.log(`show ${describe(activity)}`);
      outputs.show(activity);
      onShow?.(activity);
    },
    shown,
  );
  let latest = shown;
  let closing: Promise<void> | undefined;

  return {
    report(activity) {
      if (closing) return;
      latest = activity;
      settler.propose(activity);
    },
    close({ keep } = {}) {
      if (closing) return closing;
      host.log(`close ${JSON.stringify({ keep })}`);
      if (keep === 'all' || (keep === 'outcome' && isOutcome(latest))) settler.flush();
      else settler.propose(undefined);
      closing = outputs.close(keep);
      return closing;
    },
  };
}

/** Returns the function that folds one event in and reports the result. Its log lines are what the tests replay. */
export function connect<Event, Facts>(
  fold: Fold<Event, Facts>,
  reporter: Reporter,
  log: Host['log'],
  facts: Facts = fold.initial,
): (event: Event) => Facts {
  log('begin');
  return (event) => {
    log(`event ${JSON.stringify(event)}`);
    facts = fold.step(facts, event);
    reporter.report(fold.activity(facts));
    return facts;
  };
}
