import { derive, type Failure, type Fold, type Outcome } from '@dirigo/reporter';
import type { AcpEvent } from './events.ts';

/** `running` must not flash between a refusal and the turn's end, which can take OpenCode 300 ms. Output lifts it. */
const REFUSAL_HOLD_MS = 750;
const INTERRUPTED: Outcome = { state: 'interrupted' };

type Cause = Failure | 'refusal' | 'cancel';
type Of<Type extends AcpEvent['type']> = Extract<AcpEvent, { type: Type }>;

export interface Facts {
  /** The client's requests that the agent has yet to reply to, oldest first. */
  requests: Of<'request'>[];
  /** The agent's requests that the user has yet to answer, oldest first. */
  dialogs: Of<'ask'>[];
  /** Turns that Grok announced. They include those that no prompt started. */
  turns: Of<'turn-started'>[];
  /** Subagents at work. */
  subagents: Of<'subagent'>[];
  /** Why a session's turn is about to end, where its reply will not say. */
  endings: { session: string; cause: Cause }[];
  last?: { session: string; outcome: Outcome };
}

const outside = <T extends { session?: string }>(items: T[], session: string): T[] =>
  items.filter((item) => item.session !== session);

const work = ({ requests, turns, subagents }: Facts): { session: string }[] => [
  ...requests.filter(({ kind }) => kind === 'prompt'),
  ...turns,
  ...subagents,
];

const isBusy = (facts: Facts, session: string): boolean => work(facts).some((item) => item.session === session);

const isPrompted = (facts: Facts, session: string): boolean =>
  facts.requests.some((request) => request.kind === 'prompt' && request.session === session);

const isUsers = (cause: Cause | undefined) => cause === 'refusal' || cause === 'cancel';

const causeOf = (facts: Facts, session: string) => facts.endings.find((ending) => ending.session === session)?.cause;

function note(facts: Facts, session: string | undefined, cause: Cause): Facts {
  if (session === undefined || !isBusy(facts, session)) return facts;
  return { ...facts, endings: [...outside(facts.endings, session), { session, cause }] };
}

/** A cancelled turn's request may never be answered. A background subagent's comes under its parent, and must stay. */
function tidy(facts: Facts, session: string): Facts {
  if (isBusy(facts, session)) return facts;
  return { ...facts, dialogs: outside(facts.dialogs, session), endings: outside(facts.endings, session) };
}

function end(facts: Facts, session: string, reported: Outcome | undefined): Facts {
  if (!reported || facts.subagents.some(({ child }) => child === session)) return tidy(facts, session);
  const cause = causeOf(facts, session);
  const isExplained = reported.state === 'failed' && cause !== undefined && !isUsers(cause);
  const outcome = isExplained ? { ...reported, reason: cause } : reported;
  return tidy({ ...facts, last: { session, outcome } }, session);
}

function forget(facts: Facts, session: string): Facts {
  const family = [session, ...facts.subagents.filter((item) => item.session === session).map(({ child }) => child)];
  return {
    requests: outside(facts.requests, session),
    dialogs: family.reduce(outside, facts.dialogs),
    turns: family.reduce(outside, facts.turns),
    subagents: family.reduce(outside, facts.subagents),
    endings: family.reduce(outside, facts.endings),
    last: facts.last?.session === session ? undefined : facts.last,
  };
}

function reply(facts: Facts, { id, outcome, turn }: Of<'reply'>): Facts {
  const request = facts.requests.find((open) => open.id === id);
  if (!request) return facts;
  const { kind, session } = request;
  const rest = { ...facts, requests: facts.requests.filter((open) => open !== request) };
  if (kind === 'close' && !outcome) return forget(rest, session);
  if (kind !== 'prompt') return rest;
  // OpenCode 1 says `end_turn` after a refusal. Grok, which names its turn, can be taken at its word.
  const wasStopped = outcome && turn === undefined && isUsers(causeOf(facts, session));
  const turns = rest.turns.filter((open) => open.turn !== turn);
  const ended = end({ ...rest, turns }, session, wasStopped ? INTERRUPTED : outcome);
  return isPrompted(ended, session) ? { ...ended, endings: outside(ended.endings, session) } : ended;
}

function answer(facts: Facts, { id, option, refused }: Of<'answer'>): Facts {
  const dialog = facts.dialogs.find((open) => open.id === id);
  if (!dialog) return facts;
  const rest = { ...facts, dialogs: facts.dialogs.filter((open) => open !== dialog) };
  const isRefusal = dialog.refusals && (refused || dialog.refusals.some((refusal) => refusal === option));
  return isRefusal ? note(rest, dialog.session, 'refusal') : rest;
}

function subagent(facts: Facts, event: Of<'subagent'>): Facts {
  // Only Grok marks its replay. What any agent says of a session that it is loading is history.
  if (facts.requests.some(({ kind, session }) => kind === 'load' && session === event.session)) return facts;
  const others = facts.subagents.filter(({ child }) => child !== event.child);
  if (event.working) return { ...facts, subagents: [...others, event] };
  const rest = forget({ ...facts, subagents: others }, event.child);
  // A cancel also stops the subagents that outlived their turn, and no reply tells of that.
  const wasStopped = !isBusy(rest, event.session) && causeOf(rest, event.session) === 'cancel';
  return end(rest, event.session, wasStopped ? INTERRUPTED : undefined);
}

function step(facts: Facts, event: AcpEvent): Facts {
  switch (event.type) {
    case 'request': {
      const isFresh = event.kind === 'prompt' && !isPrompted(facts, event.session);
      const endings = isFresh ? outside(facts.endings, event.session) : facts.endings;
      return { ...facts, endings, requests: [...facts.requests, event] };
    }
    case 'reply':
      return reply(facts, event);
    case 'ask':
      return { ...facts, dialogs: [...facts.dialogs, event] };
    case 'answer':
      return answer(facts, event);
    case 'withdrawn': {
      const stays = ({ id, toolCall }: Of<'ask'>) => id !== event.id && !(toolCall && toolCall === event.toolCall);
      return { ...facts, dialogs: facts.dialogs.filter(stays) };
    }
    case 'cancel':
      return note(facts, event.session, 'cancel');
    case 'gave-up':
      return note(facts, event.session, event.failure);
    case 'output':
      // The turn outlived the refusal, or the cancel, which OpenCode 1.15 ignores.
      if (!isUsers(causeOf(facts, event.session))) return facts;
      return { ...facts, endings: outside(facts.endings, event.session) };
    case 'turn-started':
      if (facts.turns.some(({ turn }) => turn === event.turn)) return facts;
      return {
        ...facts,
        turns: [...outside(facts.turns, event.session), event],
        endings: outside(facts.endings, event.session),
      };
    case 'turn-ended': {
      const turns = facts.turns.filter(({ turn }) => turn !== event.turn);
      return turns.length === facts.turns.length ? facts : end({ ...facts, turns }, event.session, event.outcome);
    }
    case 'subagent':
      return subagent(facts, event);
  }
}

/** The state of one connection, over all of its sessions. */
export const fold: Fold<AcpEvent, Facts> = {
  initial: { requests: [], dialogs: [], turns: [], subagents: [], endings: [] },
  step,
  activity(facts) {
    const busy = work(facts).length > 0;
    const activity = derive({ dialog: facts.dialogs[0]?.dialog, busy, outcome: facts.last?.outcome });
    const isStopping = facts.endings.some(({ cause }) => isUsers(cause));
    return activity?.state === 'running' && isStopping ? { ...activity, holdMs: REFUSAL_HOLD_MS } : activity;
  },
};
