import type { Failure, Outcome } from '@dirigo/reporter';
import type { AcpEvent } from './events.ts';

/** The most entries in one list. It bounds the memory and the work for each message when a peer never answers. */
export const MAX_ENTRIES = 1000;

export type EventOf<Type extends AcpEvent['type']> = Extract<AcpEvent, { type: Type }>;
export type Cause = Failure | 'refusal' | 'cancel';

/** What is known of one connection. Each list has its oldest entry first. */
export interface Facts {
  /** The ACP version that the agent chose in its reply to `initialize`. */
  version: number;
  /** The client's requests that the agent has not replied to. `isWork` marks a prompt that counts as `running`. */
  requests: (EventOf<'request'> & { isWork: boolean })[];
  /** The agent's requests that the user has not answered. */
  dialogs: EventOf<'ask'>[];
  /** The turns that Grok announced, including those that no prompt started. */
  turns: EventOf<'turn-started'>[];
  /** The last state of each ACP 2 session that is not idle. */
  states: EventOf<'state'>[];
  /** The subagents that are working. */
  subagents: EventOf<'subagent'>[];
  /** Every ACP 2 subagent, idle ones too, because a subagent reports its state in the same way as its parent. */
  children: EventOf<'subagent'>[];
  /** Why a session's turn is about to end, for agents whose reply does not say. */
  endings: { session: string; cause: Cause }[];
  last?: { session: string; outcome: Outcome };
}

/** Appends an entry, and drops the oldest when the list is full. */
export const add = <T>(items: T[], item: T): T[] => [...items.slice(1 - MAX_ENTRIES), item];

export const without = <T extends { session?: string }>(items: T[], session: string): T[] =>
  items.filter((item) => item.session !== session);

/** Everything that counts as `running`. */
export const work = ({ requests, turns, states, subagents }: Facts): { session: string; state?: string }[] => [
  ...requests.filter(({ isWork }) => isWork),
  ...turns,
  ...states.filter(({ state }) => state !== 'unknown'),
  ...subagents,
];

export const isBusy = (facts: Facts, session: string): boolean => work(facts).some((item) => item.session === session);

export const hasRequest = (facts: Facts, kind: EventOf<'request'>['kind'], session: string): boolean =>
  facts.requests.some((request) => request.kind === kind && request.session === session);

export const causeOf = (facts: Facts, session: string): Cause | undefined =>
  facts.endings.find((ending) => ending.session === session)?.cause;

/** Removes all that is known of a session and its subagents. */
export function forget(facts: Facts, session: string): Facts {
  const family = new Set<string | undefined>([session]);
  for (const item of [...facts.children, ...facts.subagents]) if (family.has(item.session)) family.add(item.child);
  const stays = (item: { session?: string }) => !family.has(item.session);
  return {
    version: facts.version,
    requests: without(facts.requests, session),
    dialogs: facts.dialogs.filter(stays),
    turns: facts.turns.filter(stays),
    states: facts.states.filter(stays),
    subagents: facts.subagents.filter(stays),
    children: facts.children.filter(stays),
    endings: facts.endings.filter(stays),
    last: facts.last?.session === session ? undefined : facts.last,
  };
}
