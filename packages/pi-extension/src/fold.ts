import { type Dialog, derive, type Fold, type Outcome } from '@dirigo/reporter';
import type { Event } from './events.ts';
import { AFTER_DIALOG_MS, WAKE_HOLD_MS } from './timing.ts';

export interface Facts {
  working?: boolean;
  compacting?: boolean;
  /** The model is being asked. No extension holds the turn up meanwhile. */
  requesting?: boolean;
  /** The user's `!` command is running. */
  shell?: boolean;
  /** The last response was an error that pi may try again. */
  retryable?: boolean;
  /** A dialog has closed in this turn. */
  answered?: boolean;
  inBuiltInTool?: boolean;
  dialog?: Dialog;
  /** The sessions that other extensions run in this process, while they work. */
  subagents: number[];
  /** The runs of `pi-subagents`. Once they have `ended`, their result usually starts a turn. */
  background?: 'working' | 'ended';
  outcome?: Outcome;
}

const initial: Facts = { subagents: [] };

function open(facts: Facts, reason: Dialog | undefined): Facts {
  // A dialog that holds nothing up is a panel that the user opened with a command.
  if (!(facts.working || facts.compacting) || facts.requesting) return facts;
  // pi's own tools ask nothing, so a dialog during one is an extension that guards it.
  return { ...facts, dialog: reason ?? (facts.inBuiltInTool ? 'permission' : 'question') };
}

function step(facts: Facts, event: Event): Facts {
  switch (event.type) {
    case 'started':
      return { ...facts, working: true, shell: false, outcome: undefined };
    case 'requested':
      return { ...facts, requesting: true, inBuiltInTool: false };
    case 'responded':
      return { ...facts, requesting: false, outcome: event.outcome, retryable: event.retryable };
    case 'tool':
      return { ...facts, inBuiltInTool: event.builtIn };
    case 'settled': {
      // pi drops a failed response before it waits to retry. Esc during that wait does not count as `aborted`.
      const stopped = event.aborted || (event.dropped && facts.retryable);
      const background = facts.background === 'working' ? 'working' : undefined;
      return { subagents: facts.subagents, background, outcome: stopped ? { state: 'interrupted' } : facts.outcome };
    }
    case 'shell':
      return { ...facts, shell: !facts.working };
    case 'shell-ended':
      return facts.shell ? { ...facts, shell: false, outcome: event.outcome } : facts;
    case 'opened':
      return open(facts, event.reason);
    case 'closed':
      return { ...facts, dialog: undefined, answered: facts.answered || facts.dialog !== undefined };
    case 'compacting':
      return { ...facts, compacting: true, retryable: false };
    case 'compacted':
      // pi also reports a `/compact` that it refused to start, such as one with nothing to compact.
      if (!facts.compacting && !facts.working) return facts;
      return { ...facts, compacting: false, outcome: event.outcome ?? facts.outcome };
    case 'subagent': {
      const others = facts.subagents.filter((id) => id !== event.id);
      return { ...facts, subagents: event.working ? [...others, event.id] : others };
    }
    case 'background':
      if (event.working) return { ...facts, background: 'working' };
      // A run that came along from an earlier session ends with no turn before it.
      return { ...facts, background: 'ended', outcome: facts.outcome ?? { state: 'completed' } };
    case 'reset':
      return initial;
  }
}

export const fold: Fold<Event, Facts> = {
  initial,
  step,
  activity({ dialog, working, compacting, shell, subagents, background, outcome, answered }) {
    const busy = Boolean(working || compacting || shell) || subagents.length > 0 || background === 'working';
    const activity = derive({ dialog, busy, outcome });
    if (activity && !busy && background) return { ...activity, holdMs: WAKE_HOLD_MS };
    return answered && activity?.state === 'running' ? { ...activity, holdMs: AFTER_DIALOG_MS } : activity;
  },
};
