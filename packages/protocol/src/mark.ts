import type { Reason, State } from './packet.ts';

/** What one agent is doing, or a whole tab. */
export interface Mark {
  /** `unknown` where the sequence names no sender. */
  source: string;
  id?: string;
  state: State;
  reason?: Reason;
  message?: string;
  /** The kind of sequence that said so. */
  via: 'packet' | 'program-status' | 'progress';
  /** The sender would welcome a banner. */
  notify: boolean;
}

export const UNKNOWN_SOURCE = 'unknown';
/** Of packets, and again of OSC 7501 reports. */
export const MAX_RECORDS = 64;

export const isLive = (state: State | undefined): boolean => state === 'running' || state === 'waiting';

const urgency = ({ state }: Mark): number => ['running', 'waiting'].indexOf(state);

/** `waiting`, then `running`, then an outcome. Of equals, the last. */
export function mostUrgent(marks: Iterable<Mark>): Mark | undefined {
  let best: Mark | undefined;
  for (const mark of marks) if (!best || urgency(mark) >= urgency(best)) best = mark;
  return best;
}

/** Makes this the newest record, and drops the stalest when there are too many. */
export function remember<Value>(records: Map<string, Value>, key: string, value: Value): void {
  records.delete(key);
  records.set(key, value);
  if (records.size > MAX_RECORDS) records.delete(records.keys().next().value as string);
}

export function forget<Value>(records: Map<string, Value>, matches: (value: Value, key: string) => boolean): void {
  for (const [key, value] of records) if (matches(value, key)) records.delete(key);
}
