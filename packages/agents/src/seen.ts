import { type Agent, hasOutcome } from './agent.ts';
import { writeSeen } from './folder.ts';
import { markPaneSeen } from './tmux.ts';

/**
 * Marks the outcomes among these agents as seen, for every reader of the list and in tmux. The records are written
 * before it returns its promise. A later outcome of the same agent is new again.
 */
export async function markSeen(agents: Agent[]): Promise<void> {
  const outcomes = agents.filter((agent) => hasOutcome(agent) && !agent.seen);
  for (const agent of outcomes) writeSeen(agent);
  for (const agent of outcomes) await markPaneSeen(agent);
}
