import { type Activity, type Dialog, derive, type Fold, type Outcome } from '@dirigo/reporter';
import { type Event, INTERRUPTED } from './events.ts';

/** In auto mode the TUI answers each permission by itself, a moment after it is asked. No event tells of that mode. */
const PERMISSION_HOLD_MS = 60;
/** Where `--auto` began that mode. The user may have left it since. */
const AUTO_HOLD_MS = 800;
/** A refusal mostly ends the turn, but OpenCode first takes a snapshot of the project. */
const REFUSAL_HOLD_MS = 600;
/** A background subagent's result starts another turn of its parent. */
const HAND_BACK_HOLD_MS = 600;
/** Sessions and dialogs that are remembered at once. Past it the oldest is forgotten. */
const MAX_KEPT = 128;

interface Turn {
  session: string;
  dialogs: { id: string; dialog: Dialog; auto?: boolean }[];
  /** 1.x goes idle alike however a turn ends, so this is noted beforehand. */
  ending?: Outcome;
  refused?: boolean;
}

export interface Facts {
  /** The open ones. */
  turns: Turn[];
  subagents: { session: string; parent: string; awaited: boolean }[];
  outcome?: Outcome;
  subagentEndedLast?: boolean;
}

export const turnOf = (facts: Facts, session: string) => facts.turns.find((turn) => turn.session === session);
export const subagentOf = (facts: Facts, session: string) => facts.subagents.find((one) => one.session === session);

const without = <Item extends { session: string }>(items: Item[], session: string) =>
  items.filter((item) => item.session !== session);
const add = <Item>(items: Item[], item: Item) => [...items, item].slice(-MAX_KEPT);

/** Only `busy` opens a turn: errors and a second `idle` trail behind one that has ended. */
const change = (facts: Facts, session: string, changes: (turn: Turn) => Partial<Turn>): Facts => ({
  ...facts,
  turns: facts.turns.map((turn) => (turn.session === session ? { ...turn, ...changes(turn) } : turn)),
});

function end(facts: Facts, session: string, told: Outcome | undefined): Facts {
  const ended = turnOf(facts, session);
  if (!ended) return facts;
  const turns = without(facts.turns, session).filter((turn) => {
    const subagent = subagentOf(facts, turn.session);
    return !(subagent?.awaited && subagent.parent === session);
  });
  if (subagentOf(facts, session)) return { ...facts, turns, subagentEndedLast: true };
  return { turns, subagents: facts.subagents, outcome: told ?? ended.ending ?? { state: 'completed' } };
}

function step(facts: Facts, event: Event): Facts {
  if (event.type === 'reset') return { turns: facts.turns, subagents: facts.subagents };
  const { session } = event;
  switch (event.type) {
    case 'busy': {
      // Going on undoes an ending: a context overflow is an error that compaction mends.
      const turn = { session, dialogs: turnOf(facts, session)?.dialogs ?? [] };
      return { ...facts, turns: add(without(facts.turns, session), turn) };
    }
    case 'retry':
      // An interrupt during the wait is told by nothing but the `idle` that follows.
      return change(facts, session, () => ({ ending: INTERRUPTED }));
    case 'stopping':
      return change(facts, session, () => ({ ending: event.outcome }));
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

const firstDialog = (turns: Turn[]) => turns.flatMap((turn) => turn.dialogs)[0];

function holdOf({ turns, subagentEndedLast }: Facts, { state, reason }: Activity): number | undefined {
  if (reason === 'permission') return firstDialog(turns)?.auto ? AUTO_HOLD_MS : PERMISSION_HOLD_MS;
  if (state === 'waiting') return undefined;
  if (state === 'running') return turns.some((turn) => turn.refused) ? REFUSAL_HOLD_MS : undefined;
  return subagentEndedLast ? HAND_BACK_HOLD_MS : undefined;
}

export const fold: Fold<Event, Facts> = {
  initial: { turns: [], subagents: [] },
  step,
  activity(facts) {
    const { turns, outcome } = facts;
    const dialog = firstDialog(turns)?.dialog;
    const activity = derive({ dialog, busy: turns.length > 0, outcome });
    const holdMs = activity && holdOf(facts, activity);
    return holdMs ? { ...activity, holdMs } : activity;
  },
};
