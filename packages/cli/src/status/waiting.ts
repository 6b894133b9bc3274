import { type Agent, isNewState } from '@dirigo/agents';
import { STATES } from '@dirigo/protocol';
import { type Filters, hasPid, isChosen } from './filters.ts';

export interface Wish extends Filters {
  next?: boolean;
  all?: boolean;
}

/** The agents that were in a wanted state, and whether another went without having been in one. */
export interface Result {
  found: Agent[];
  isComplete: boolean;
}

/** Decides when `dirigo wait` is over. `started` is when its process started. */
export function createWaiting(wish: Wish, started: number) {
  const wanted = wish.state ?? STATES.filter((state) => state !== 'running');
  const found = new Map<string, Agent>();
  /** The agents that may still come into a wanted state. */
  const pending = new Set<string>();
  /** The processes of `--pid` that have no agent yet. */
  const silent = new Set(wish.pid);
  let hasLost = false;

  function take(agent: Agent, counts: boolean): void {
    if (!isChosen(wish, agent) || found.has(agent.id)) return;
    // An idle agent with no turn to come would keep `--all` waiting for good.
    if (!agent.state && !wish.pid && !wish.pane && !(wish.all && wish.next)) return;
    for (const pid of silent) if (hasPid(agent, pid)) silent.delete(pid);
    pending.add(agent.id);
    if (counts && wanted.some((state) => state === agent.state)) {
      pending.delete(agent.id);
      found.set(agent.id, agent);
    }
  }

  return {
    silent,
    /**
     * With `--next`, a change that came while Node was loading counts. One that is dated later than now came before the
     * clock was set back.
     */
    begin(agents: Agent[], now: number): void {
      for (const agent of agents) take(agent, !wish.next || (agent.since >= started && agent.since <= now));
    },
    change(agent: Agent, before: Agent | undefined): void {
      const isCleared = !agent.state && !agent.unknown && Boolean(before?.state || before?.unknown);
      if (agent.gone || isCleared) hasLost = pending.delete(agent.id) || hasLost;
      else take(agent, isNewState(agent, before));
    },
    /** A process of `--pid` has ended without ever reporting. */
    lose(pid: number): void {
      hasLost = silent.delete(pid) || hasLost;
    },
    result(): Result | undefined {
      const agents = [...found.values()];
      if (!wish.all && agents.length > 0) return { found: agents.slice(0, 1), isComplete: true };
      const isOver = pending.size + silent.size === 0 && (hasLost || agents.length > 0);
      return isOver ? { found: agents, isComplete: !hasLost } : undefined;
    },
    found: (): Agent[] => [...found.values()],
  };
}
