import { type Activity, type Dialog, derive, type Fold, type Outcome } from '@dirigo/reporter';
import { COMPLETED, type Event, INTERRUPTED } from './events.ts';
import { CHAINED_TURN_MS, EMPTY_CALL_MS, LATE_LINE_MS, PLAN_HOLD_MS, REFUSAL_HOLD_MS } from './timing.ts';

/** The most sessions that one tab follows, and the most subagents and requests of one session. The oldest go first. */
export const MAX_ENTRIES = 64;

export interface Session {
  id: string;
  /** When it came to this tab. Older lines of its file are history. */
  since: number;
  turn?: 'prompt' | 'compaction';
  /** The prompt is with the user's hooks. If its turn ends there, the lines that Copilot still writes for it begin no other. */
  awaitsPrompt?: boolean;
  /** The model's last reply in the open turn called no tool. */
  hasAnswer?: boolean;
  /** Hooks and lines arrive in no fixed order, so these times say which of them are out of date. */
  beganAt: number;
  endedAt: number;
  answeredAt: number;
  /** Its file reports its turns, so the less exact hooks and `working` neither begin nor end one. */
  tracked?: boolean;
  /** It is missing where Copilot keeps no such flag, as in a headless run. */
  working?: boolean;
  /** When that flag was seen to be cleared. */
  idleAt?: number;
  /** When it was last seen to go from set to cleared, and the time before that. A turn ends between the two. */
  restedAt?: number;
  restedBefore?: number;
  /** When the stop hooks last ran for a turn that the file reports. */
  hookedAt?: number;
  /** A shell in the background keeps `working` set. */
  hasShell?: boolean;
  /** A dialog was just refused, which may or may not end the turn. */
  refused?: boolean;
  /** How the last turn was stopped. Its loop may still open one call to the model, which it closes with no reply. */
  stoppedBy?: Outcome;
  agents: string[];
  requests: { id: string; dialog: Dialog; agent?: string }[];
  notified?: { dialog: Dialog; at: number };
}

export interface Facts {
  home?: string;
  sessions: Session[];
  outcome?: Outcome;
}

const add = <T>(list: T[], entry: T): T[] => [...list, entry].slice(-MAX_ENTRIES);

/** Closes some requests. The dialog goes with the last one, unless it opened later than that. */
function answer(session: Session, at: number, isClosed: (request: Session['requests'][0]) => boolean): Session {
  const requests = session.requests.filter((request) => !isClosed(request));
  const isOpen = requests.length > 0 || (session.notified?.at ?? 0) > at;
  const answeredAt = Math.max(session.answeredAt, at);
  return { ...session, requests, answeredAt, notified: isOpen ? session.notified : undefined };
}

/** A subagent's dialog outlasts its parent's turn. */
const end = (session: Session, at: number): Session =>
  answer({ ...session, turn: undefined, endedAt: at }, at, ({ agent }) => !agent);

/** An interrupted turn may still record a request, and fire the hook for its dialog. Nothing ever answers that request. */
function dropDeadDialog(session: Session): Session {
  const { turn, stoppedBy, agents, notified, endedAt } = session;
  if (turn || stoppedBy?.state !== 'interrupted') return session;
  const isDead = agents.length === 0 && notified && notified.at < endedAt + LATE_LINE_MS;
  const requests = session.requests.filter(({ agent }) => agent);
  return { ...session, requests, notified: isDead ? undefined : notified };
}

/** A session's new facts, with the tab's outcome if that changes too. */
type Step = [Session, Pick<Facts, 'outcome'>?];

function stepSession(session: Session, event: Event): Step {
  const { at } = event;
  if (session.awaitsPrompt && !session.turn) {
    // The prompt's record comes first, and then a hook's answer or an empty call.
    if (event.type === 'began' && event.turn === 'prompt') return [session];
    if (event.type === 'replied' || event.type === 'call-ended')
      return [{ ...session, awaitsPrompt: false, endedAt: at }];
  }
  switch (event.type) {
    case 'working': {
      const idleAt = event.working ? undefined : at;
      const rest = session.working && !event.working && { restedAt: at, restedBefore: session.restedAt };
      const next = { ...session, ...rest, working: event.working, idleAt, hasShell: event.working && session.hasShell };
      if (!event.working || session.tracked) return [next];
      return [{ ...next, turn: 'prompt', hasAnswer: false }, { outcome: undefined }];
    }
    case 'submitted': {
      // A message that steers a turn skips these hooks, so this is always a new turn.
      const began = { ...event, type: 'began', by: 'file', turn: 'prompt' } as const;
      const [next, change] = stepSession({ ...session, awaitsPrompt: false }, began);
      return [{ ...next, awaitsPrompt: true }, change];
    }
    case 'intercepted': {
      if (!session.awaitsPrompt) return [session];
      const outcome = event.isAnswered ? COMPLETED : INTERRUPTED;
      return [{ ...end(session, at), awaitsPrompt: event.isAnswered }, { outcome }];
    }
    case 'began': {
      const next = { ...session, refused: false, tracked: session.tracked || event.by === 'file' };
      if (at < session.endedAt || (event.by === 'hook' && at < session.beganAt)) return [next];
      // Copilot may still record a queued prompt that the interrupt has stopped.
      const hasJustEnded = !session.turn && at - session.endedAt < LATE_LINE_MS;
      const mayBeStopped = event.callsModel || (hasJustEnded && session.stoppedBy?.state === 'interrupted');
      const stoppedBy = mayBeStopped ? session.stoppedBy : undefined;
      return [
        { ...next, turn: event.turn, awaitsPrompt: false, hasAnswer: false, stoppedBy, beganAt: at },
        { outcome: undefined },
      ];
    }
    case 'replied':
      return [session.turn ? { ...session, hasAnswer: event.isAnswer, stoppedBy: undefined } : session];
    case 'call-ended':
      return session.turn && session.stoppedBy ? [end(session, at), { outcome: session.stoppedBy }] : [session];
    case 'ended': {
      // A line can bear an earlier time than the one before it, so a turn that the file began goes by the file's order.
      const isOutOfDate = at < session.beganAt && !(session.tracked && session.turn === 'prompt');
      if (isOutOfDate) return [session];
      // The hook also fires for a stop that another hook then blocks.
      if (event.by === 'hook' && session.tracked) return [{ ...session, hookedAt: at }];
      const { outcome } = event;
      // The stop hooks run on after an interrupt, and end as usual.
      if (!session.turn && session.stoppedBy && outcome.state === 'completed') return [session];
      const stoppedBy = outcome.state === 'completed' ? undefined : outcome;
      return [{ ...end(session, at), stoppedBy, tracked: event.by === 'file' }, { outcome }];
    }
    case 'compacted':
      return session.turn === 'compaction' ? [end(session, at), { outcome: event.outcome }] : [session];
    case 'agent-began':
      return [
        session.agents.includes(event.agent) ? session : { ...session, agents: add(session.agents, event.agent) },
      ];
    case 'agent-ended': {
      const agents = session.agents.filter((agent) => agent !== event.agent);
      const next = answer({ ...session, agents }, at, ({ agent }) => agent === event.agent);
      // If the parent's turn goes on, its own outcome replaces this one.
      return [next, event.cancelled ? { outcome: INTERRUPTED } : undefined];
    }
    case 'asked': {
      const { id, dialog, agent } = event;
      return [{ ...session, requests: add(session.requests, { id, dialog, agent }) }];
    }
    case 'notified': {
      const isAnswered = session.requests.length === 0 && at < session.answeredAt;
      return [isAnswered ? session : { ...session, notified: { dialog: event.dialog, at } }];
    }
    case 'answered': {
      const refused = event.refused && session.requests.some(({ id }) => id === event.id);
      const hasShell = session.hasShell || event.leftShell;
      return [answer({ ...session, refused, hasShell }, at, ({ id }) => id === event.id)];
    }
    case 'lost': {
      const turn = { turn: undefined, awaitsPrompt: false, stoppedBy: undefined, tracked: false, restedBefore: 0 };
      return [{ ...session, ...turn, agents: [], requests: [], notified: undefined }, { outcome: undefined }];
    }
    default:
      return [session];
  }
}

/** The line that ends a turn is that of its stop hooks, and Copilot runs none once its working folder has been removed. */
function endUnhooked([session, change]: Step): Step {
  const { turn, hasAnswer, idleAt = 0, beganAt } = session;
  const isOver = turn === 'prompt' && hasAnswer && idleAt > beganAt;
  return isOver ? [end(session, beganAt), { outcome: COMPLETED }] : [session, change];
}

export const isBusy = ({ turn, agents, notified }: Session): boolean => Boolean(turn || agents.length > 0 || notified);

function step(facts: Facts, event: Event): Facts {
  const session = facts.sessions.find(({ id }) => id === event.session);
  if (!session) {
    if (event.type !== 'joined') return facts;
    const times = { since: event.at, beganAt: 0, endedAt: 0, answeredAt: 0 };
    // `/clear`, `/new` and `/resume` all open another session, and the old outcome is not about that one.
    return {
      home: event.home,
      sessions: add(facts.sessions, { id: event.session, ...times, agents: [], requests: [] }),
    };
  }
  if (event.type === 'left') {
    const sessions = facts.sessions.filter((each) => each !== session);
    return { ...facts, sessions, outcome: isBusy(session) ? undefined : facts.outcome };
  }
  const [next, change] = endUnhooked(stepSession(session, event));
  return {
    ...facts,
    ...change,
    sessions: facts.sessions.map((each) => (each === session ? dropDeadDialog(next) : each)),
  };
}

/** An outcome waits while Copilot may still overtake it. */
function held(outcome: Outcome, sessions: Session[]): Outcome & Pick<Activity, 'holdMs'> {
  const mayGoOn = sessions.some(({ working, hasShell }) => working && !hasShell);
  return mayGoOn && outcome.state !== 'interrupted' ? { ...outcome, holdMs: CHAINED_TURN_MS } : outcome;
}

function activity({ sessions, outcome }: Facts): Activity | undefined {
  const dialog = sessions.find(({ notified }) => notified)?.notified?.dialog;
  // No hook fires for a plan.
  const hasPlan = sessions.some(({ requests }) => requests.some((request) => request.dialog === 'plan'));
  if (!dialog && hasPlan) return { state: 'waiting', reason: 'plan', holdMs: PLAN_HOLD_MS };
  const busy = sessions.filter(isBusy);
  if (!dialog && busy.some(({ refused }) => refused)) return { state: 'running', holdMs: REFUSAL_HOLD_MS };
  const mayBeEmptyCall = busy.some(({ turn, stoppedBy }) => turn && stoppedBy);
  if (!dialog && mayBeEmptyCall) return { state: 'running', holdMs: EMPTY_CALL_MS };
  return derive({ dialog, busy: busy.length > 0, outcome: outcome && held(outcome, sessions) });
}

export const fold: Fold<Event, Facts> = { initial: { sessions: [] }, step, activity };
