// Hooks, transcripts and processes are read in no fixed order. So each fact keeps its time, and counts only if it is
// no older than the turn.
import { type Activity, type Dialog, type Fold, isOutcome, type Outcome } from '@dirigo/reporter';
import { type Event, MAIN_AGENT } from './events.ts';
import { OUTCOME_HOLD_MS } from './timing.ts';

/** How many dialogs and subagents of one turn are kept, the newest. */
const MAX_KEPT = 64;

interface Timed {
  at: number;
}
type Verdict = Timed & { outcome?: Outcome };
type Asked = Timed & { dialog: Dialog; key: string };
/** The calls of one reply. None of them starts until the dialogs that have opened for them are answered. */
type Calls = Timed & { agent: string; keys: string[]; ranAt?: number };

export interface Facts {
  session?: Timed & { transcript: string; subagents: string };
  /** The transcripts of the subagents that are followed. */
  spawned: string[];
  /** The last prompt or `/compress`. After `/clear` it is `empty`. */
  turn?: Timed & { compressing?: boolean; empty?: boolean };
  asked: Asked[];
  /** Each agent's last calls. They have no keys once they are over. */
  calls: Calls[];
  /** When a call last started or ended. */
  moved?: Timed;
  reply?: Verdict;
  stopping?: Timed;
  stopped?: Verdict;
  ended?: Verdict;
  compressed?: Verdict;
  looping?: Timed;
  rewound?: Timed;
}

const later = <T extends Timed>(known: T | undefined, news: T): T => (known && known.at > news.at ? known : news);

/** Gives the fact if it belongs to the present turn. */
export const current = <T extends Timed>({ turn }: Facts, fact: T | undefined): T | undefined =>
  turn && !turn.empty && fact && fact.at >= turn.at ? fact : undefined;

function withCalls(facts: Facts, news: Calls): Calls[] {
  const known = facts.calls.find(({ agent }) => agent === news.agent);
  return [...facts.calls.filter((calls) => calls !== known), later(known, news)].slice(-MAX_KEPT);
}

function step(facts: Facts, event: Event): Facts {
  const { at } = event;
  switch (event.type) {
    case 'located':
      return {
        ...facts,
        session: later(facts.session, { at, transcript: event.transcript, subagents: event.subagents }),
      };
    case 'spawned':
      return { ...facts, spawned: [...new Set([...facts.spawned, event.transcript])].slice(-MAX_KEPT) };
    case 'reset':
      return { ...facts, spawned: [], turn: later(facts.turn, { at, empty: true }) };
    case 'began':
      return { ...facts, spawned: [], turn: later(facts.turn, { at, compressing: event.compressing }) };
    case 'asked':
      return { ...facts, asked: [...facts.asked, { at, dialog: event.dialog, key: event.key }].slice(-MAX_KEPT) };
    case 'called': {
      // Words that come with calls are no answer.
      const reply = event.agent === MAIN_AGENT ? later(facts.reply, { at }) : facts.reply;
      return { ...facts, reply, calls: withCalls(facts, { at, agent: event.agent, keys: event.keys }) };
    }
    case 'ran': {
      const calls = facts.calls.map((each) => (each.keys.includes(event.key) ? { ...each, ranAt: at } : each));
      return { ...facts, calls, moved: later(facts.moved, { at }) };
    }
    case 'returned':
      return {
        ...facts,
        calls: withCalls(facts, { at, agent: event.agent, keys: [] }),
        moved: later(facts.moved, { at }),
      };
    case 'replied':
      return { ...facts, reply: later(facts.reply, { at, outcome: event.outcome }) };
    case 'stopping':
      return { ...facts, stopping: later(facts.stopping, { at }) };
    case 'stopped':
      if (facts.stopped?.at === at) return facts;
      // `AfterAgent` also follows a failure, so without an answer in the transcript the mark is cleared.
      return { ...facts, stopped: later(facts.stopped, { at, outcome: current(facts, facts.reply)?.outcome }) };
    case 'ended':
      return { ...facts, ended: later(facts.ended, { at, outcome: event.outcome }) };
    case 'blocked':
      // After a blocked stop the next turn can begin in the same millisecond.
      if (at === facts.turn?.at || current(facts, facts.reply)?.outcome || current(facts, facts.ended)) return facts;
      return { ...facts, ended: later(facts.ended, { at, outcome: { state: 'interrupted' } }) };
    case 'compressed':
      return { ...facts, compressed: later(facts.compressed, { at, outcome: event.outcome }) };
    case 'looping':
      return { ...facts, looping: later(facts.looping, { at }) };
    case 'rewound':
      return { ...facts, rewound: later(facts.rewound, { at }) };
  }
}

/** Nothing reports an answer. A dialog is open until something moves, and while the calls that asked have not. */
function isOpen(facts: Facts, asked: Asked): boolean {
  // The `AfterAgent` hooks show that it was answered, even where the transcript does not.
  if (!current(facts, asked) || (facts.stopping?.at ?? 0) > asked.at) return false;
  const isHeldUp = (calls: Calls) =>
    current(facts, calls) && calls.at <= asked.at && calls.keys.includes(asked.key) && (calls.ranAt ?? 0) <= asked.at;
  return (facts.moved?.at ?? 0) <= asked.at || facts.calls.some(isHeldUp);
}

const endOf = (facts: Facts): Verdict | undefined =>
  current(facts, facts.ended) ?? current(facts, facts.turn?.compressing ? facts.compressed : facts.stopped);

function activity(facts: Facts): Activity | undefined {
  if (!current(facts, facts.turn)) return undefined;
  const end = endOf(facts);
  // A queued prompt is put back in the input box by an interrupt, so no turn follows one.
  if (end?.outcome?.state === 'interrupted') return end.outcome;
  if (end) return end.outcome && { ...end.outcome, holdMs: OUTCOME_HOLD_MS };
  const open = facts.asked.find((asked) => isOpen(facts, asked));
  return open ? { state: 'waiting', reason: open.dialog } : { state: 'running' };
}

export function isBusy(facts: Facts): boolean {
  const now = activity(facts);
  return now !== undefined && !isOutcome(now);
}

export const fold: Fold<Event, Facts> = { initial: { spawned: [], asked: [], calls: [] }, step, activity };
