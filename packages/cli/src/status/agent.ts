import type { State } from '@dirigo/protocol';
import type { Change, StoredRecord } from '@dirigo/reporter';

/** An agent in one state. `state` is `null` once it is cleared. */
export type Agent = Omit<StoredRecord, 'changes'> & Omit<Change, 'state'> & { state: State | null };
export type ShownAgent = Agent & { state: State };

export const BY_URGENCY: State[] = ['waiting', 'failed', 'running', 'completed', 'interrupted'];

/** The agent at each of the changes that its record holds. */
export const historyOf = ({ changes, ...record }: StoredRecord): ShownAgent[] =>
  changes.map((change) => ({ ...record, ...change }));

export const presentOf = (record: StoredRecord): ShownAgent => historyOf(record).at(-1) as ShownAgent;

/** The most urgent come first, and within one state the oldest. */
export const sortAgents = (agents: ShownAgent[]): ShownAgent[] =>
  agents.toSorted((a, b) => BY_URGENCY.indexOf(a.state) - BY_URGENCY.indexOf(b.state) || a.since - b.since);

/** The documented form, in which JSON leaves out what is not known. */
export function publicOf({ id, source, state, reason, since, pid, cwd, tty, pane }: Agent) {
  return { id, source, state, reason, since: new Date(since).toISOString(), pid, cwd, tty, pane };
}

/** `JSON.stringify` leaves DEL and the C1 controls as they are, and a terminal would obey those in a folder's name. */
export const toJson = (value: unknown): string =>
  JSON.stringify(value).replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
