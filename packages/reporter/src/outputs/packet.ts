import { encode, PROTOCOL, type State, VERSION } from '@dirigo/protocol';
import type { Activity } from '../activity.ts';
import type { Agent } from '../host.ts';
import { paneOf } from './terminals.ts';

const PHRASES: Record<State | 'question', string> = {
  running: 'Running',
  waiting: 'Waiting for approval',
  question: 'Waiting for an answer',
  completed: 'Completed',
  failed: 'Failed',
  interrupted: 'Interrupted',
};

/** Returns the packet for an activity. It is not wrapped for tmux. */
export function packetOf(agent: Agent, activity: Activity | undefined): string {
  const header = { protocol: PROTOCOL, version: VERSION, source: agent.source, id: paneOf(agent.env) } as const;
  if (!activity) return encode({ ...header, operation: 'clear' });
  const { state, reason } = activity;
  const banner = agent.wantsBanner && (state === 'completed' || state === 'failed');
  return encode({
    ...header,
    operation: 'set',
    state,
    presentation: banner ? 'markAndNotify' : 'markOnly',
    message: activity.message ?? PHRASES[reason === 'question' ? reason : state],
    reason,
  });
}
