import { type Dialog, derive, type Failure, type Fold, type Outcome } from '@dirigo/reporter';
import { type Event, FAILED, type ReportedBy } from './events.ts';
import { HOLD_MS } from './timing.ts';

/** A TUI keeps its sessions alive after `/new`. Past this many, the oldest idle one is no longer followed. */
const MAX_SESSIONS = 64;
const MAX_DIALOGS = 8;

interface Turn {
  by: ReportedBy;
  at: number;
  prompt?: string;
  /** Grok asks for one permission at a time. */
  request?: 'open' | 'shown';
  /** Grok has stopped it because the model repeats itself, so it has no answer. */
  looped?: boolean;
  /** Whether Grok was in auto mode at this reply's last dialog. */
  reviewed?: boolean;
  dialogs: Dialog[];
}

export interface Session {
  id: string;
  /** Only a subagent has one. */
  parent?: string;
  folder?: string;
  /** When the session came to this tab. Older lines of its files are ignored. */
  since: number;
  endedAt: number;
  /** When the last turn that has ended last called the model. */
  workedAt?: number;
  loadedAt?: number;
  turn?: Turn;
  /** Why its last turn failed. */
  failure?: Failure;
  /** The plugin's own hooks are loaded, so its turns are reported without the files too. */
  reloaded?: boolean;
  /** A hook reports each permission dialog. */
  hooked?: boolean;
}

export interface Facts {
  home?: string;
  sessions: Session[];
  /** The last end of a turn, in any session but a subagent's. */
  end?: { session: string; outcome: Outcome };
  holdMs?: number;
}

type Of<Type> = Extract<Event, { type: Type }>;

const replace = (facts: Facts, session: Session, holdMs?: number): Facts => ({
  ...facts,
  sessions: facts.sessions.map((other) => (other.id === session.id ? session : other)),
  holdMs,
});

function add(facts: Facts, session: Session): Facts {
  const others = facts.sessions.filter(({ id }) => id !== session.id);
  const evicted = others.length >= MAX_SESSIONS && (others.find(({ turn }) => !turn) ?? others[0]);
  return { ...facts, sessions: [...others.filter((other) => other !== evicted), session], holdMs: undefined };
}

function remove(facts: Facts, id: string): Facts {
  const sessions = facts.sessions.filter((session) => session.id !== id && session.parent !== id);
  return { ...facts, sessions, end: facts.end?.session === id ? undefined : facts.end };
}

/** The files outrank the hooks, because a hook also fires for a stop that another hook then blocks. */
function work(facts: Facts, known: Session, { by, at, prompt }: Of<'working'>): Facts {
  const session = by === 'hooks' ? { ...known, reloaded: true, hooked: true } : known;
  const { turn } = session;
  const late = at < session.endedAt || (by !== 'files' && turn !== undefined && turn.by !== by);
  if (late) return replace(facts, session, facts.holdMs);
  const end = session.parent ? facts.end : undefined;
  const next = { by, at, prompt: prompt ?? turn?.prompt, dialogs: [] };
  const holdMs = session.loadedAt && at < session.loadedAt + HOLD_MS.loading ? HOLD_MS.loading : undefined;
  return replace({ ...facts, end }, { ...session, turn: next, failure: undefined }, holdMs);
}

function finish(facts: Facts, session: Session, { at, only, outcome: given, prompt }: Of<'ended'>): Facts {
  const { turn } = session;
  const outcome = turn?.looped && given?.state === 'completed' ? FAILED : given;
  const endedAt = Math.max(at, session.endedAt);
  if (only && !turn) {
    // A failure that is newer than the last answer is one that `events.jsonl` missed, or called an answer.
    const isMissed = outcome?.state === 'failed' && at > session.endedAt && facts.end?.outcome.state === 'completed';
    const end = isMissed && !session.parent ? { session: session.id, outcome } : facts.end;
    return replace({ ...facts, end }, { ...session, endedAt }, facts.holdMs);
  }
  // The hook for a cancelled turn can fire after the next turn's first.
  const isOlder = turn && (at <= turn.at || (prompt && turn.prompt && prompt !== turn.prompt));
  if (only && turn && (isOlder || !only.includes(turn.by))) return facts;
  const ended = { ...session, endedAt, workedAt: turn?.at ?? session.workedAt, turn: undefined };
  if (session.parent) return replace(facts, ended, HOLD_MS.wakeUp);
  return replace({ ...facts, end: outcome && { session: session.id, outcome } }, ended);
}

/** The log is another file, so its line can be read before the turn's end or after it. */
function loop(facts: Facts, session: Session, at: number): Facts {
  const { id, turn, workedAt = Number.POSITIVE_INFINITY } = session;
  if (turn) return turn.at <= at ? replace(facts, { ...session, turn: { ...turn, looped: true } }) : facts;
  const isCalledAnswer = facts.end?.session === id && facts.end.outcome.state === 'completed';
  return isCalledAnswer && workedAt <= at ? { ...facts, end: { session: id, outcome: FAILED } } : facts;
}

function ask(facts: Facts, session: Session, turn: Turn, event: Event): Facts {
  const update = (change: Partial<Turn>, holdMs?: number) =>
    replace(facts, { ...session, turn: { ...turn, ...change } }, holdMs);
  switch (event.type) {
    case 'requested':
      // Grok takes up a reply's next call only once the plan is answered.
      return update({ request: 'open', dialogs: turn.dialogs.filter((dialog) => dialog !== 'plan') }, HOLD_MS.answer);
    case 'resolved': {
      const dialogs = [...turn.dialogs, ...(event.opens ? [event.opens] : [])].slice(-MAX_DIALOGS);
      return update({ request: undefined, dialogs }, event.refused ? HOLD_MS.refusal : HOLD_MS.answer);
    }
    case 'answered':
      return update({ dialogs: turn.dialogs.filter((_, index) => index !== turn.dialogs.indexOf(event.dialog)) });
    default:
      return facts;
  }
}

function notify(facts: Facts, session: Session, { at, dialog, reviewed }: Of<'notified'>): Facts {
  const { turn } = session;
  if (turn?.by === 'hooks') {
    return at < turn.at ? facts : replace(facts, { ...session, turn: { ...turn, dialogs: [dialog] } });
  }
  // A subagent's dialog is announced under its parent's id.
  const sessions = facts.sessions.map((other): Session => {
    if (other !== session && other.parent !== session.id) return other;
    const shown = other.turn?.request &&
      dialog === 'permission' && { ...other.turn, request: 'shown' as const, reviewed };
    return { ...other, hooked: true, turn: shown || other.turn };
  });
  return { ...facts, sessions };
}

function step(facts: Facts, event: Event): Facts {
  const { session: id, at } = event;
  const session = facts.sessions.find((known) => known.id === id);
  if (event.type === 'joined')
    return add({ ...facts, home: event.home, end: undefined }, { id, since: at, endedAt: 0 });
  if (event.type === 'spawned') {
    const { reloaded, hooked } = facts.sessions.find((known) => known.id === event.parent) ?? {};
    const turn: Turn = { by: 'files', at, dialogs: [] };
    return session ? facts : add(facts, { id, parent: event.parent, since: at, endedAt: 0, reloaded, hooked, turn });
  }
  if (!session) return facts;
  switch (event.type) {
    case 'located':
      return replace(facts, { ...session, folder: event.folder }, facts.holdMs);
    case 'loading':
      return at > session.since ? replace(facts, { ...session, loadedAt: at }, facts.holdMs) : facts;
    case 'hooked':
      return replace(facts, { ...session, hooked: true }, facts.holdMs);
    case 'left':
      return remove(facts, id);
    case 'lost': {
      if (session.reloaded && session.turn?.by !== 'files') return facts;
      const sessions = facts.sessions.filter(({ parent }) => parent !== id);
      return replace({ ...facts, sessions, end: undefined }, { ...session, turn: undefined });
    }
    case 'working':
      return work(facts, session, event);
    case 'ended':
      return finish(facts, session, event);
    case 'erred':
      return replace(facts, { ...session, failure: event.reason }, facts.holdMs);
    case 'looped':
      return loop(facts, session, at);
    case 'notified':
      return notify(facts, session, event);
    default:
      return session.turn?.by === 'files' ? ask(facts, session, session.turn, event) : facts;
  }
}

function dialogOf({ turn, hooked }: Session): Dialog | undefined {
  // In the files a model's review looks like a dialog. Where there may be a review, only a hook opens the dialog.
  const needsHook = turn?.reviewed ?? hooked;
  return turn?.request === 'shown' || (turn?.request && !needsHook) ? 'permission' : turn?.dialogs[0];
}

function outcomeOf({ end, sessions }: Facts): Outcome | undefined {
  if (end?.outcome.state !== 'failed' || end.outcome.reason) return end?.outcome;
  return { state: 'failed', reason: sessions.find(({ id }) => id === end.session)?.failure ?? 'error' };
}

export const fold: Fold<Event, Facts> = {
  initial: { sessions: [] },
  step,
  activity(facts) {
    const dialog = facts.sessions.map(dialogOf).find(Boolean);
    const activity = derive({ dialog, busy: facts.sessions.some(({ turn }) => turn), outcome: outcomeOf(facts) });
    const holdMs = dialog ? HOLD_MS.request : facts.holdMs;
    return activity && holdMs ? { ...activity, holdMs } : activity;
  },
};
