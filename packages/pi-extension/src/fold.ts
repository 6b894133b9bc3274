import { type Dialog, derive, type Fold, type Outcome } from '@dirigo/reporter';
import type { Event } from './events.ts';
import { AFTER_DIALOG_MS } from './timing.ts';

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
      return { subagents: facts.subagents, outcome: stopped ? { state: 'interrupted' } : facts.outcome };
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
    case 'reset':
      return initial;
  }
}

export const fold: Fold<Event, Facts> = {
  initial,
  step,
  activity({ dialog, working, compacting, shell, subagents, outcome, answered }) {
    const activity = derive({ dialog, busy: Boolean(working || compacting || shell) || subagents.length > 0, outcome });
    return answered && activity?.state === 'running' ? { ...activity, holdMs: AFTER_DIALOG_MS } : activity;
  },
};
