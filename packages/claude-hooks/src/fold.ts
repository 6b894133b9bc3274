import { type Dialog, derive, type Failure, type Fold, type Outcome } from '@dirigo/reporter';
import type { Event } from './events.ts';
import { COMPLETED_HOLD_MS, MAILBOX_HOLD_MS, RUNNING_HOLD_MS, UNSURE_OUTCOME_HOLD_MS } from './timing.ts';

const MAX_AGENTS = 64;

export interface Facts {
  /** Claude Code's own status. It covers subagents and commands too, but not a shell in the background. */
  busy: boolean;
  /** A panel is open, so `busy` is no longer kept up to date. */
  panel?: boolean;
  dialog?: Dialog;
  /** The main turn is open. */
  turn?: boolean;
  /** There was a turn since the last `idle`, so whatever keeps Claude Code busy may be its work. */
  worked?: boolean;
  command?: boolean;
  /** The next panel asks what to do about a usage limit. */
  limitMenu?: boolean;
  /** Auto mode has yet to settle a call, and the user has typed no command since. A panel now holds that call up. */
  reviewing?: boolean;
  /** The subagents that are running. */
  agents: string[];
  plan?: boolean;
  refused?: boolean;
  denied?: boolean;
  failure?: Failure;
  outcome?: Outcome;
  /** The outcome may not last: `idle` came before the turn's end, or a subagent's result is about to start a turn. */
  unsure?: boolean;
  /** A teammate has ended since the last turn began, and has left the lead a message. */
  hasMail?: boolean;
}

/** A teammate's id has its name and a hyphen before the digits. */
const isTeammate = (agent: string) => agent.includes('-');

const initial: Facts = { busy: false, agents: [] };

function withStatus(facts: Facts, { status }: Extract<Event, { type: 'status' }>): Facts {
  switch (status) {
    case 'idle': {
      const { turn, denied, failure, outcome, unsure, limitMenu, hasMail } = facts;
      const ending = turn ? { outcome: { state: 'interrupted' } as const, unsure: true } : { outcome, unsure };
      return { ...initial, denied, failure, limitMenu, hasMail, ...ending };
    }
    case 'busy':
    case 'panel': {
      const panel = status === 'panel';
      const dialog = panel && (facts.limitMenu || facts.reviewing) ? 'question' : undefined;
      const reviewing = facts.reviewing && (panel || !facts.dialog);
      return { ...facts, busy: facts.busy || !panel, panel, dialog, reviewing, plan: facts.plan && !facts.dialog };
    }
    default: {
      const dialog = facts.plan && status === 'permission' ? 'plan' : status;
      return { ...facts, busy: true, panel: false, dialog, refused: false };
    }
  }
}

function outcomeOf({ denied, failure = 'error' }: Facts, reason: string): Outcome {
  // A turn that a denial ended is reported as answered.
  if (reason === 'answer') return { state: denied ? 'interrupted' : 'completed' };
  return reason === 'aborted' ? { state: 'interrupted' } : { state: 'failed', reason: failure };
}

function step(facts: Facts, event: Event): Facts {
  const others = (agent: string) => facts.agents.filter((id) => id !== agent);
  switch (event.type) {
    case 'status':
      return withStatus(facts, event);
    case 'turn.start':
      if (!event.agent)
        return {
          ...facts,
          turn: true,
          worked: true,
          command: false,
          denied: false,
          failure: undefined,
          hasMail: false,
        };
      // An agent that starts while Claude Code is idle is one of its own helpers, which the screen does not show.
      if (!facts.busy && !facts.turn) return facts;
      return { ...facts, agents: [...others(event.agent), event.agent].slice(-MAX_AGENTS) };
    case 'turn.complete':
      if (event.agent) {
        if (!facts.agents.includes(event.agent)) return facts;
        const hasMail = facts.hasMail || isTeammate(event.agent);
        return { ...facts, agents: others(event.agent), unsure: true, hasMail };
      }
      return { ...facts, turn: false, outcome: outcomeOf(facts, event.reason), unsure: false };
    case 'failure':
      return { ...facts, failure: event.reason };
    case 'plan':
      return { ...facts, plan: true, dialog: facts.dialog === 'permission' ? 'plan' : facts.dialog };
    case 'refused':
      return facts.dialog ? { ...facts, refused: true } : { ...facts, plan: false };
    case 'denied':
      return { ...facts, denied: true };
    case 'command':
      return { ...facts, reviewing: false, command: facts.command || !facts.worked };
    case 'review':
      return { ...facts, reviewing: event.open };
    case 'limit-menu':
      return { ...facts, limitMenu: event.open };
    case 'ended':
      return facts.turn ? facts : { ...facts, outcome: { state: event.outcome }, unsure: false };
    case 'reset':
      return { busy: facts.agents.length > 0, agents: facts.agents };
  }
}

export const fold: Fold<Event, Facts> = {
  initial,
  step,
  activity(facts) {
    const working = facts.turn || (facts.busy && facts.agents.length > 0);
    const activity = derive({ ...facts, busy: working || (facts.busy && !facts.panel && !facts.command) });
    if (!activity || activity.state === 'waiting') return activity;
    if (activity.state !== 'running') {
      if (facts.hasMail) return { ...activity, holdMs: MAILBOX_HOLD_MS };
      const isUnsure = facts.unsure || activity.reason === 'rate_limit';
      if (isUnsure) return { ...activity, holdMs: UNSURE_OUTCOME_HOLD_MS };
      return activity.state === 'completed' ? { ...activity, holdMs: COMPLETED_HOLD_MS } : activity;
    }
    return !working || facts.refused ? { ...activity, holdMs: RUNNING_HOLD_MS } : activity;
  },
};
