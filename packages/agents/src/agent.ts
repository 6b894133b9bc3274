import type { State } from '@dirigo/protocol';
import type { Change, StoredRecord } from '@dirigo/reporter';

/** An agent at one moment. Its `state` is `null` while it is idle, and once it is gone. */
export interface Agent extends Omit<StoredRecord, 'changes'>, Change {
  /** The name of its record in the status folder. */
  file: string;
  /** The user has looked at this outcome, or dismissed it. */
  seen?: true;
  /** It has exited, or its record was removed. Only `followAgents` gives such an agent. */
  gone?: true;
  /** It lives, but its state could not be written, as on a full disk. Only `followAgents` gives such an agent. */
  unknown?: true;
  /** `describeAgents` adds these two, and a `name` from tmux or the terminal. */
  branch?: string;
  /** Where to look for it, such as `main:2.1 api` or `kitty 3`. */
  place?: string;
}

/** The order of every list. A failure needs the user, so here it outranks work that goes on, unlike in `TAB_ORDER`. */
export const LIST_ORDER: readonly State[] = ['waiting', 'failed', 'running', 'completed', 'interrupted'];

export const hasOutcome = ({ state }: Agent): boolean => state !== null && state !== 'running' && state !== 'waiting';

/** It waits, or has an outcome that the user has not seen. */
export const needsUser = (agent: Agent): boolean => agent.state === 'waiting' || (hasOutcome(agent) && !agent.seen);

const rankOf = ({ state }: Pick<Agent, 'state'>): number => (state ? LIST_ORDER.indexOf(state) : LIST_ORDER.length);

/** By `LIST_ORDER` with the idle ones last, and within one state the oldest first. */
export const compareAgents = (a: Pick<Agent, 'state' | 'since' | 'id'>, b: typeof a): number =>
  rankOf(a) - rankOf(b) || a.since - b.since || Number(a.id > b.id) - Number(a.id < b.id);

/** A list for a person ends with the outcomes that they have seen. */
export const seenLast = (agents: Agent[]): Agent[] => agents.toSorted((a, b) => Number(!!a.seen) - Number(!!b.seen));

/** How many agents are in each state, in the list's order. Outcomes that were seen do not count. */
export const countsOf = (agents: Agent[]): [State, number][] =>
  LIST_ORDER.map((state): [State, number] => [
    state,
    agents.filter((agent) => agent.state === state && !agent.seen).length,
  ]).filter(([, count]) => count > 0);

/** The agent at each of the changes that its record holds. */
export const historyOf = (file: string, { changes, ...record }: StoredRecord): Agent[] =>
  changes.map((change) => ({ ...record, ...change, file }));

/** The documented form, in which JSON leaves out what is not known. */
export function publicOf({ id, source, state, reason, since, seen, name, branch, pid, cwd, tty, pane }: Agent) {
  return { id, source, state, reason, since: new Date(since).toISOString(), seen, name, branch, pid, cwd, tty, pane };
}
