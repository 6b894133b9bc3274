import { encode, PROTOCOL, type State, VERSION, wrapForTmux } from '@dirigo/protocol';
import type { Activity } from '../activity.ts';
import type { Agent, Host } from '../host.ts';
import type { Output } from './output.ts';

const PHRASES: Record<State | 'question', string> = {
  running: 'Running',
  waiting: 'Waiting for approval',
  question: 'Waiting for an answer',
  completed: 'Completed',
  failed: 'Failed',
  interrupted: 'Interrupted',
};

/** The packet for an activity, not wrapped for tmux. */
export function packetOf(agent: Agent, activity: Activity | undefined): string {
  const id = agent.env.TMUX && agent.env.TMUX_PANE;
  const header = { protocol: PROTOCOL, version: VERSION, source: agent.source, id: id || undefined } as const;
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

export const packetOutput = (agent: Agent, host: Host): Output => ({
  show(activity) {
    const packet = packetOf(agent, activity);
    return host.write(agent.env.TMUX ? wrapForTmux(packet) : packet);
  },
});
