import type { Activity } from '../activity.ts';
import type { Agent, Host } from '../host.ts';
import { chooseOutputs, type OutputName } from './choose.ts';
import type { Output } from './output.ts';
import { packetOutput } from './packet.ts';
import { tmuxOutput } from './tmux.ts';

const OUTPUTS: Record<OutputName, (agent: Agent, host: Host) => Output> = { packet: packetOutput, tmux: tmuxOutput };

/** The chosen outputs as one. Each has its own queue, so a slow or broken one holds up no other. */
export function openOutputs(agent: Agent, host: Host) {
  const lanes = chooseOutputs(agent, host.log).map((name) => {
    const output = OUTPUTS[name](agent, host);
    let queue = Promise.resolve();
    return (call: (output: Output) => void | Promise<void>) => {
      queue = queue.then(() => call(output)).catch((error) => host.log(`${name} failed: ${error}`));
      return queue;
    };
  });
  return {
    show(activity: Activity | undefined): void {
      for (const enqueue of lanes) void enqueue((output) => output.show(activity));
    },
    async close(): Promise<void> {
      await Promise.all(lanes.map((enqueue) => enqueue((output) => output.close?.())));
    },
  };
}
