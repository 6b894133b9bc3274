import { type Activity, derive, type Fold, type Outcome } from '@dirigo/reporter';
import type { Event, Origin } from './events.ts';
import { timeOf } from './ids.ts';
import { DECLINED_HOLD_MS, QUEUE_HOLD_MS, REQUEST_HOLD_MS } from './timing.ts';

/** This many threads are kept with no open turn. Their files are still followed, because not every turn fires a hook. */
const MAX_IDLE_THREADS = 8;
const MAX_CALLS = 64;

export interface Turn {
  /** The rollout has this turn, so it will also have its end. */
  tracked?: boolean;
  /** It was set up to call the model, which a `!` command is not. */
  configured?: boolean;
  compacted?: boolean;
  stopped?: boolean;
  planned?: boolean;
  /** A dialog closed with no sign that its tool ran. */
  declined?: boolean;
  /** The tool calls that have not returned. */
  calls: { call: string; key?: string }[];
  /** When the last open call returned. */
  returnedAt?: number;
  dialogs: { key: string; dialog: 'permission' | 'question' }[];
}

export interface Thread extends Origin {
  /** The id of its newest turn. */
  latest?: string;
  /** That turn, until it ends. */
  open?: Turn;
  autoReview?: boolean;
  openedAt?: number;
  /** Another TUI may have it open too, so each of its prompts must be linked anew. */
  shared?: boolean;
}

export interface Facts {
  /** The session that was prompted last. */
  session?: string;
  threads: Thread[];
  outcome?: Outcome;
  /** The last turn proposed a plan, and the TUI asks whether to carry it out. */
  plan?: boolean;
}

type ThreadEvent = Extract<Event, { thread: string }>;

function stepTurn(turn: Turn, event: ThreadEvent): Turn {
  const without = (key: string) => turn.dialogs.filter((dialog) => dialog.key !== key);
  switch (event.type) {
    case 'started':
      return { ...turn, tracked: true };
    case 'configured':
      return { ...turn, tracked: true, configured: true };
    case 'compacted':
      return { ...turn, compacted: true };
    case 'broken':
      return { ...turn, tracked: false, calls: [] };
    case 'planned':
      return { ...turn, planned: true };
    case 'stopped':
      return { ...turn, stopped: true, dialogs: [] };
    case 'asked':
      // A quick command that needed no dialog can be over before its hook is read.
      if (event.at < (turn.returnedAt ?? 0)) return turn;
      return { ...turn, dialogs: [...without(event.key), { key: event.key, dialog: event.dialog }].slice(-MAX_CALLS) };
    case 'approved':
    case 'used':
      return { ...turn, declined: false, dialogs: without(event.key) };
    case 'called':
      return {
        ...turn,
        stopped: false,
        calls: [...turn.calls, { call: event.call, key: event.key }].slice(-MAX_CALLS),
      };
    case 'returned': {
      const calls = turn.calls.filter(({ call }) => call !== event.call);
      const wasLast = calls.length === 0 && turn.calls.length > 0;
      const key = event.ran && turn.calls.find(({ call }) => call === event.call)?.key;
      const dialogs = wasLast ? [] : without(key || event.call);
      const declined = !event.ran && (turn.declined || dialogs.length < turn.dialogs.length);
      return { ...turn, calls, dialogs, declined, returnedAt: wasLast ? event.at : turn.returnedAt };
    }
    default:
      return turn;
  }
}

function outcomeOf(event: ThreadEvent, { open: turn, latest }: Thread): Outcome | undefined {
  if (event.type === 'ended') {
    // When a hook of the user's refuses the prompt, Codex completes the turn without calling the model.
    const isRefused = event.empty && event.turn === latest && turn?.configured && !turn.compacted && !turn.stopped;
    // A later copy of the same end must not replace that outcome.
    if (event.empty && !turn && event.turn === latest) return undefined;
    return isRefused ? { state: 'interrupted' } : event.outcome;
  }
  if (event.type === 'interrupted') return { state: 'interrupted' };
  // Another hook may block a stop, so Stop counts only for a turn that is not in the rollout.
  return event.type === 'stopped' && turn && !turn.tracked ? { state: 'completed' } : undefined;
}

function withThread(facts: Facts, thread: Thread): Facts {
  const threads = [...facts.threads.filter((other) => other.thread !== thread.thread), thread];
  const idle = threads.filter((other) => !other.open && other.thread !== facts.session);
  return { ...facts, threads: threads.filter((other) => !idle.slice(0, -MAX_IDLE_THREADS).includes(other)) };
}

function stepThread(facts: Facts, known: Thread, event: ThreadEvent): Facts {
  const thread = { ...known };
  const isMain = thread.thread === thread.session;
  if ('turn' in event && event.turn !== thread.latest) {
    // The rollout has its turns in order, so there an older id means that the clock was set back.
    const isNext = event.type === 'started' && !thread.open;
    if (timeOf(event.turn) < timeOf(thread.latest) && !isNext) {
      // Hooks can come late. But `/review` ends under an older id than the one that it started with.
      if (event.type !== 'ended' || !thread.open?.tracked) return facts;
    } else {
      thread.latest = event.turn;
      thread.open = { calls: [], dialogs: [] };
      if (isMain) facts = { session: thread.session, threads: facts.threads };
    }
  }
  if (event.type === 'joined') return withThread(facts, { ...thread, openedAt: event.openedAt, shared: event.shared });
  if (event.type === 'configured') thread.autoReview = event.autoReview;
  if (event.type === 'lost') return withThread({ ...facts, outcome: undefined }, { ...thread, open: undefined });

  const outcome = outcomeOf(event, thread);
  if (!outcome) return withThread(facts, { ...thread, open: thread.open && stepTurn(thread.open, event) });
  const plan = outcome.state === 'completed' && thread.open?.planned;
  return withThread(isMain ? { ...facts, outcome, plan } : facts, { ...thread, open: undefined });
}

/** The dialogs that a person must answer. PermissionRequest also fires for what a model reviews. */
export const dialogsOf = ({ open, autoReview }: Thread): Turn['dialogs'] =>
  open?.dialogs.filter(({ dialog }) => !autoReview || dialog !== 'permission') ?? [];

function holdOf({ state, reason }: Activity, { threads }: Facts): number | undefined {
  if (state === 'completed' || reason === 'plan') return QUEUE_HOLD_MS;
  if (state === 'waiting') return REQUEST_HOLD_MS;
  return threads.some(({ open }) => open?.declined) ? DECLINED_HOLD_MS : undefined;
}

export const fold: Fold<Event, Facts> = {
  initial: { threads: [] },

  step(facts, event) {
    if (event.type === 'plan-seen') return { ...facts, plan: false };
    if (event.type === 'switched') {
      if (facts.session === event.session) return facts;
      const threads = facts.threads.map((thread) => ({ ...thread, shared: true }));
      return { ...facts, threads, outcome: undefined, plan: false };
    }
    if (event.type === 'left') {
      const threads = facts.threads.filter(({ session }) => session !== event.session);
      return facts.session === event.session ? { threads } : { ...facts, threads };
    }
    const known = facts.threads.find(({ thread }) => thread === event.thread);
    if (!('host' in event)) return known ? stepThread(facts, known, event) : facts;
    const { thread, session, host, file = known?.file } = event;
    return stepThread(facts, { ...known, thread, session, host, file }, event);
  },

  activity(facts) {
    const { threads, outcome, plan } = facts;
    const dialog = threads.flatMap(dialogsOf)[0]?.dialog ?? (plan ? 'plan' : undefined);
    const activity = derive({ dialog, busy: threads.some(({ open }) => open), outcome });
    return activity && { ...activity, holdMs: holdOf(activity, facts) };
  },
};
