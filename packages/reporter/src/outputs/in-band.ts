import type { Activity } from '../activity.ts';
import type { Agent, Host } from '../host.ts';
import type { OutputName } from './choose.ts';
import type { Output } from './output.ts';
import { pacedOutput } from './paced.ts';
import { packetOf } from './packet.ts';
import { programStatusOf } from './program-status.ts';
import { progressOutput } from './progress.ts';
import { joinQueues, openQueue, type Queue } from './queue.ts';
import { announcementOf } from './terminals.ts';
import { userVarsOf } from './user-var.ts';

export type InBandName = Exclude<OutputName, 'tmux' | 'status'>;

/** Opens the outputs that are escape sequences, for the one terminal behind `host.write`. */
export function openInBand(names: InBandName[], agent: Agent, host: Host): Queue {
  const once = (sequenceOf: (agent: Agent, activity: Activity | undefined) => string): Output => ({
    show: (activity) => host.write(sequenceOf(agent, activity)),
  });
  const outputs: Record<InBandName, () => Output> = {
    packet: () => (announcementOf(agent.env).paced ? pacedOutput(agent, host) : once(packetOf)),
    'program-status': () => once(programStatusOf),
    'user-var': () => once(userVarsOf),
    progress: () => progressOutput(host),
  };
  return joinQueues(names.map((name) => openQueue(name, outputs[name](), host)));
}
