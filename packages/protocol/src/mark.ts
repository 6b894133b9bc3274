import type { Reason, State } from './packet.ts';

/** The state of one agent, or of a whole tab. */
export interface Mark {
  /** This is `unknown` when the sequence names no sender. */
  source: string;
  id?: string;
  state: State;
  reason?: Reason;
  message?: string;
  /** The kind of sequence that reported the state. */
  via: 'packet' | 'program-status' | 'progress';
  /** Whether the sender asks for a banner. */
  notify: boolean;
}

export const UNKNOWN_SOURCE = 'unknown';
/** The limit applies to packets and to OSC 7501 reports separately. */
export const MAX_RECORDS = 64;

export const isLive = (state: State | undefined): boolean => state === 'running' || state === 'waiting';

/** The order in which states claim the one mark of a tab. Work that goes on outranks any outcome. */
export const TAB_ORDER: readonly State[] = ['waiting', 'running', 'failed', 'completed', 'interrupted'];

/** The specification ranks all outcomes alike, so that the latest shows. */
const rankOf = (state: State): number => TAB_ORDER.indexOf(isLive(state) ? state : 'failed');

/** Ranks `waiting` above `running`, and `running` above an outcome. The last mark wins a tie. */
export function mostUrgent<Item extends { state: State }>(marks: Iterable<Item>): Item | undefined {
  let best: Item | undefined;
  for (const mark of marks) if (!best || rankOf(mark.state) <= rankOf(best.state)) best = mark;
  return best;
}

/** Makes this the newest record, and drops the oldest when there are too many. */
export function remember<Value>(records: Map<string, Value>, key: string, value: Value): void {
  records.delete(key);
  records.set(key, value);
  if (records.size > MAX_RECORDS) records.delete(records.keys().next().value as string);
}

export function forget<Value>(records: Map<string, Value>, matches: (value: Value, key: string) => boolean): void {
  for (const [key, value] of records) if (matches(value, key)) records.delete(key);
}
