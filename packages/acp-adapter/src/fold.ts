import { derive, type Fold, type Outcome } from '@dirigo/reporter';
import type { AcpEvent } from './events.ts';
import {
  add,
  type Cause,
  causeOf,
  type EventOf,
  type Facts,
  forget,
  hasRequest,
  isBusy,
  without,
  work,
} from './facts.ts';
import { BLOCKED_HOLD_MS, REFUSAL_HOLD_MS } from './timing.ts';

const INTERRUPTED: Outcome = { state: 'interrupted' };

const isByUser = (cause: Cause | undefined) => cause === 'refusal' || cause === 'cancel';

function setCause(facts: Facts, session: string | undefined, cause: Cause): Facts {
  if (session === undefined || !isBusy(facts, session)) return facts;
  return { ...facts, endings: add(without(facts.endings, session), { session, cause }) };
}

const clearCause = (facts: Facts, session: string): Facts => ({ ...facts, endings: without(facts.endings, session) });

/**
 * Closes the dialogs of a session that has no work left, because the client may never answer those of a cancelled turn.
 * A background subagent asks under its parent's session, so the dialogs stay while one works.
 */
function closeIfIdle(facts: Facts, session: string): Facts {
  if (isBusy(facts, session)) return facts;
  return clearCause({ ...facts, dialogs: without(facts.dialogs, session) }, session);
}

function end(facts: Facts, session: string, reported: Outcome | undefined): Facts {
  if (!reported || facts.subagents.some(({ child }) => child === session)) return closeIfIdle(facts, session);
  const cause = causeOf(facts, session);
  const isExplained = reported.state === 'failed' && cause !== undefined && !isByUser(cause);
  const outcome = isExplained ? { ...reported, reason: cause } : reported;
  return closeIfIdle({ ...facts, last: { session, outcome } }, session);
}

function request(facts: Facts, { type, id, kind, session }: EventOf<'request'>): Facts {
  // An ACP 2 agent reports its work itself, and may accept a prompt that starts none. There a prompt counts only when it
  // is queued behind other work, so that no outcome shows between the two.
  const isWork = kind === 'prompt' && (facts.version < 2 || isBusy(facts, session));
  // The fields are listed because Node 20 searches a list of spread copies ten times more slowly.
  const next = { ...facts, requests: add(facts.requests, { type, id, kind, session, isWork }) };
  return kind === 'prompt' && !hasRequest(facts, 'prompt', session) ? clearCause(next, session) : next;
}

function reply(facts: Facts, { id, outcome, turn, version, notFound }: EventOf<'reply'>): Facts {
  if (version !== undefined) return { ...facts, version };
  const request = facts.requests.find((open) => open.id === id);
  if (!request) return facts;
  const { kind, session } = request;
  const rest = { ...facts, requests: facts.requests.filter((open) => open !== request) };
  if (kind === 'close' && (!outcome || notFound)) return forget(rest, session);
  // In ACP 2, a successful reply to a prompt says only that the agent has accepted it.
  if (kind !== 'prompt' || (facts.version >= 2 && !outcome)) return rest;
  // OpenCode 1 replies `end_turn` after a refusal. Grok's reply, which names its turn, has the right stop reason.
  const wasStopped = outcome && turn === undefined && isByUser(causeOf(facts, session));
  const turns = rest.turns.filter((open) => open.turn !== turn);
  const ended = end({ ...rest, turns }, session, wasStopped ? INTERRUPTED : outcome);
  return hasRequest(ended, 'prompt', session) ? clearCause(ended, session) : ended;
}

function answer(facts: Facts, { id, option, refused }: EventOf<'answer'>): Facts {
  const dialog = facts.dialogs.find((open) => open.id === id);
  if (!dialog) return facts;
  const rest = { ...facts, dialogs: facts.dialogs.filter((open) => open !== dialog) };
  const isRefusal = dialog.refusals && (refused || dialog.refusals.some((refusal) => refusal === option));
  return isRefusal ? setCause(rest, dialog.session, 'refusal') : rest;
}

function subagent(known: Facts, event: EventOf<'subagent'>): Facts {
  const { session, child, state } = event;
  const isOther = (item: { child: string }) => item.child !== child;
  const facts = known.version < 2 ? known : { ...known, children: add(known.children.filter(isOther), event) };
  // Only Grok flags the history that it replays, so any report on a session that is loading is taken for history.
  if (!state || hasRequest(facts, 'load', session)) return facts;
  const others = facts.subagents.filter(isOther);
  if (state === 'running' || state === 'blocked') return { ...facts, subagents: add(others, event) };
  // In ACP 2, an idle subagent can still have subagents of its own, and a cancel does not stop background work.
  if (facts.version >= 2) return closeIfIdle({ ...facts, subagents: others }, child);
  const rest = forget({ ...facts, subagents: others }, child);
  // A cancel also stops the subagents that outlived their turn, and no reply reports that.
  const wasStopped = !isBusy(rest, session) && causeOf(rest, session) === 'cancel';
  return end(rest, session, wasStopped ? INTERRUPTED : undefined);
}

/** Applies an ACP 2 `state_update`. */
function stateUpdate(facts: Facts, event: EventOf<'state'>): Facts {
  const { session, state } = event;
  const link = facts.children.find(({ child }) => child === session);
  if (link) return subagent(facts, { ...link, state });
  const states = without(facts.states, session);
  if (state !== 'idle') {
    if (hasRequest(facts, 'load', session)) return facts;
    // The session's previous outcome must not show again if its state becomes unknown.
    return { ...facts, states: add(states, event), last: facts.last?.session === session ? undefined : facts.last };
  }
  // A repeated `idle`, or the one that follows a resume, can carry the stop reason of an earlier turn.
  if (states.length === facts.states.length) return facts;
  const outcome = event.outcome ?? (isByUser(causeOf(facts, session)) ? INTERRUPTED : { state: 'completed' });
  const ended = clearCause(end({ ...facts, states }, session, outcome), session);
  // A turn cannot complete while it waits, so a dialog that is still open then belongs to background work.
  return outcome.state === 'completed' || event.hasBackground ? { ...ended, dialogs: facts.dialogs } : ended;
}

function step(facts: Facts, event: AcpEvent): Facts {
  switch (event.type) {
    case 'request':
      return request(facts, event);
    case 'reply':
      return reply(facts, event);
    case 'ask':
      return { ...facts, dialogs: add(facts.dialogs, event) };
    case 'answer':
      return answer(facts, event);
    case 'withdrawn': {
      const stays = ({ id, toolCall }: EventOf<'ask'>) => id !== event.id && !(toolCall && toolCall === event.toolCall);
      return { ...facts, dialogs: facts.dialogs.filter(stays) };
    }
    case 'cancel':
      return setCause(facts, event.session, 'cancel');
    case 'gave-up':
      return setCause(facts, event.session, event.failure);
    case 'output':
      // The turn has continued after a refusal, or after a cancel, which OpenCode 1.15 ignores.
      return isByUser(causeOf(facts, event.session)) ? clearCause(facts, event.session) : facts;
    case 'turn-started':
      if (facts.turns.some(({ turn }) => turn === event.turn)) return facts;
      return clearCause({ ...facts, turns: add(without(facts.turns, event.session), event) }, event.session);
    case 'turn-ended': {
      const turns = facts.turns.filter(({ turn }) => turn !== event.turn);
      return turns.length === facts.turns.length ? facts : end({ ...facts, turns }, event.session, event.outcome);
    }
    case 'subagent':
      return subagent(facts, event);
    case 'state':
      return stateUpdate(facts, event);
    case 'replayed': {
      const requests = facts.requests.filter(({ kind, session }) => kind !== 'load' || session !== event.session);
      return { ...facts, requests };
    }
  }
}

/** Derives one state for a connection from all of its sessions. */
export const fold: Fold<AcpEvent, Facts> = {
  initial: { version: 1, requests: [], dialogs: [], turns: [], states: [], subagents: [], children: [], endings: [] },
  step,
  activity(facts) {
    const open = work(facts);
    const activity = derive({ dialog: facts.dialogs[0]?.dialog, busy: open.length > 0, outcome: facts.last?.outcome });
    if (activity?.state !== 'running') return activity;
    const holdMs = facts.endings.some(({ cause }) => isByUser(cause)) ? REFUSAL_HOLD_MS : undefined;
    if (open.some(({ state }) => state === 'blocked')) return { state: 'waiting', holdMs: holdMs ?? BLOCKED_HOLD_MS };
    return { state: 'running', holdMs };
  },
};
