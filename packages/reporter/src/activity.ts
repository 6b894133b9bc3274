import type { Reason, State } from '@dirigo/protocol';

/** What an agent is doing. `undefined` in its place means that there is nothing to show. */
export interface Activity {
  state: State;
  reason?: Reason;
  /** Replaces the fixed phrase. Plugins never set it: they send no text of the user's. */
  message?: string;
  /** The state is shown only if it lasts this long. It is for a state that the CLI is known to pass through. */
  holdMs?: number;
}

/** Stands for a mark that another writer left. It equals no state, so the next report is always sent. */
export const UNKNOWN_MARK: Activity = { state: 'interrupted', message: 'unknown' };

export type Dialog = Extract<Reason, 'permission' | 'question' | 'plan'>;
export type Failure = Exclude<Reason, Dialog>;
export type Outcome = { state: 'completed' | 'interrupted' } | { state: 'failed'; reason?: Failure };

/** Turns one CLI's events into facts. It is pure, and `Facts` is plain JSON, so that tests can replay it. */
export interface Fold<Event, Facts> {
  initial: Facts;
  step(facts: Facts, event: Event): Facts;
  activity(facts: Facts): Activity | undefined;
}

/** An open dialog outranks an open turn, which outranks the last outcome. */
export function derive(facts: { dialog?: Dialog; busy: boolean; outcome?: Outcome }): Activity | undefined {
  if (facts.dialog) return { state: 'waiting', reason: facts.dialog };
  return facts.busy ? { state: 'running' } : facts.outcome;
}

export const isOutcome = (activity: Activity | undefined): boolean =>
  activity !== undefined && activity.state !== 'running' && activity.state !== 'waiting';

export function failureOfStatus(httpStatus: number | undefined): Failure {
  if (httpStatus === 401 || httpStatus === 403) return 'auth';
  return httpStatus === 429 ? 'rate_limit' : 'error';
}

/** Returns a short form, for the log and for comparing two activities. */
export const describe = (activity: Activity | undefined): string =>
  activity ? [activity.state, activity.reason, activity.message].filter(Boolean).join(' ') : 'cleared';
