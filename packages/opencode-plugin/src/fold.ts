import { type Activity, type Dialog, derive, type Fold, type Outcome } from '@dirigo/reporter';
import { COMPLETED, type Event, INTERRUPTED } from './events.ts';
import { AUTO_PERMISSION_HOLD_MS, HOLDS, type Holds, PERMISSION_HOLD_MS, SUBAGENT_RESULT_HOLD_MS } from './timing.ts';

/** At most this many sessions, and dialogs of one session, are kept. The oldest is dropped first. */
const MAX_KEPT = 128;

interface Turn {
  session: string;
  dialogs: { id: string; dialog: Dialog; auto?: boolean }[];
  /** 1.x sends the same `idle` however a turn ends, so the outcome is noted beforehand. */
  ending?: Outcome;
  /** The model has a message in this turn, and its newest calls no tool. */
  hasAnswer?: boolean;
  refused?: boolean;
  /** 1.x reported an interrupt. */
  aborted?: boolean;
}

export interface Facts {
  /** The open turns. */
  turns: Turn[];
  /**
   * The turns that were interrupted since the last sign of work. 1.x leaves their dialogs on the screen, even one that
   * opens after the turn's end, and takes no prompt until the user has closed them.
   */
  aborted?: Turn[];
  subagents: { session: string; parent: string; awaited: boolean }[];
  outcome?: Outcome;
  /** No event said how the last turn ended. */
  isInferred?: boolean;
  subagentEndedLast?: boolean;
  /** An MCP server's form is open. It belongs to no session, and needs no turn. */
  form?: boolean;
}

export const turnOf = (facts: Facts, session: string) => facts.turns.find((turn) => turn.session === session);
export const subagentOf = (facts: Facts, session: string) => facts.subagents.find((one) => one.session === session);

const without = <Item extends { session: string }>(items: Item[], session: string) =>
  items.filter((item) => item.session !== session);
const add = <Item>(items: Item[], item: Item) => [...items, item].slice(-MAX_KEPT);

/** Only `busy` opens a turn: errors and a second `idle` can still come after it has ended. */
function change(facts: Facts, session: string, changes: (turn: Turn) => Partial<Turn>): Facts {
  const apply = (turn: Turn) => (turn.session === session ? { ...turn, ...changes(turn) } : turn);
  return { ...facts, turns: facts.turns.map(apply), aborted: facts.aborted?.map(apply) };
}

function outcomeOf({ ending, hasAnswer }: Turn, reported: Outcome | undefined): Outcome {
  if (reported && reported.state !== 'completed') return reported;
  // 1.x reports an interrupt on the model's message. Before the first and between two, the only sign is the missing answer.
  return ending ?? reported ?? (hasAnswer ? COMPLETED : INTERRUPTED);
}

function end(facts: Facts, session: string, reported: Outcome | undefined): Facts {
  const ended = turnOf(facts, session);
  if (!ended) return facts;
  const turns = without(facts.turns, session).filter((turn) => {
    const subagent = subagentOf(facts, turn.session);
    return !(subagent?.awaited && subagent.parent === session);
  });
  const aborted = ended.aborted ? add(facts.aborted ?? [], ended) : facts.aborted;
  if (subagentOf(facts, session)) return { ...facts, turns, aborted, subagentEndedLast: true };
  const isInferred = !reported && !ended.ending;
  return { turns, aborted, subagents: facts.subagents, outcome: outcomeOf(ended, reported), isInferred };
}

function stepSessions(facts: Facts, event: Exclude<Event, { type: 'form' }>): Facts {
  if (event.type === 'reset') return { turns: facts.turns, subagents: facts.subagents };
  const { session } = event;
  switch (event.type) {
    case 'busy': {
      // A turn that goes on has not ended: a context overflow is an error from which compaction recovers.
      const { dialogs = [], hasAnswer } = turnOf(facts, session) ?? {};
      const turns = add(without(facts.turns, session), { session, dialogs, hasAnswer });
      return { ...facts, turns, aborted: undefined };
    }
    case 'message':
      return change(facts, session, () => ({ hasAnswer: !event.callsTools }));
    case 'retry':
      // The only sign of an interrupt during the wait is that `idle` comes next.
      return change(facts, session, () => ({ ending: INTERRUPTED }));
    case 'stopping':
      return change(facts, session, () => ({ ending: event.outcome, aborted: event.outcome.state === 'interrupted' }));
    case 'asked':
      return change(facts, session, ({ dialogs }) => ({
        dialogs: add(dialogs, { id: event.id, dialog: event.dialog, auto: event.auto }),
      }));
    case 'answered':
      return change(facts, session, ({ dialogs }) => ({
        dialogs: dialogs.filter(({ id }) => id !== event.id),
        ...(event.refused && { ending: INTERRUPTED, refused: true }),
      }));
    case 'subagent': {
      const { parent, awaited } = event;
      return { ...facts, subagents: add(without(facts.subagents, session), { session, parent, awaited }) };
    }
    case 'idle':
      return end(facts, session, event.outcome);
    case 'gone':
      // The outcome is an earlier turn's, and would pass for this one's.
      return turnOf(facts, session) ? { turns: without(facts.turns, session), subagents: facts.subagents } : facts;
  }
}

const step = (facts: Facts, event: Event): Facts =>
  event.type === 'form' ? { ...facts, form: event.open } : { ...stepSessions(facts, event), form: facts.form };

const firstDialog = ({ turns, aborted = [] }: Facts) => [...turns, ...aborted].flatMap((turn) => turn.dialogs)[0];

function holdOf(facts: Facts, { state, reason }: Activity, holds: Holds): number | undefined {
  const { turns, isInferred, subagentEndedLast } = facts;
  if (reason === 'permission') return firstDialog(facts)?.auto ? AUTO_PERMISSION_HOLD_MS : PERMISSION_HOLD_MS;
  if (state === 'waiting') return undefined;
  if (state === 'running') return turns.some((turn) => turn.refused) ? holds.refusalMs : undefined;
  if (subagentEndedLast) return SUBAGENT_RESULT_HOLD_MS;
  return isInferred ? holds.queueMs : undefined;
}

export const foldWith = (holds: Holds): Fold<Event, Facts> => ({
  initial: { turns: [], subagents: [] },
  step,
  activity(facts) {
    const { turns, outcome } = facts;
    const dialog = firstDialog(facts)?.dialog ?? (facts.form ? 'question' : undefined);
    const activity = derive({ dialog, busy: turns.length > 0, outcome });
    const holdMs = activity && holdOf(facts, activity, holds);
    return holdMs ? { ...activity, holdMs } : activity;
  },
});

export const fold = foldWith(HOLDS);
