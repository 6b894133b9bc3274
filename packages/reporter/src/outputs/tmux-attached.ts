import type { Activity } from '../activity.ts';
import type { Agent, Host } from '../host.ts';
import { CLIENT_RETRY_MS } from '../timing.ts';
import { type InBandName, openInBand } from './in-band.ts';
import type { Output } from './output.ts';
import { packetOf } from './packet.ts';
import { programStatusOf } from './program-status.ts';
import type { Queue } from './queue.ts';
import { printsUnknownSequences } from './terminals.ts';
import { type Client, listClients, variablesOfClient, writeToClient } from './tmux-clients.ts';
import { type Command, toPrintf } from './tmux-commands.ts';

/**
 * Returns the command that stores a copy of the sequences that set and clear this mark. The tmux plugin sends them when
 * a terminal attaches later, the pane moves or the agent is killed. The copy is a server option, so it outlives the pane.
 */
function storeCopy(pane: string, agent: Agent, activity: Activity | undefined): Command {
  const name = `@dirigo_sent_${pane.slice(1)}_${agent.source}`;
  if (!activity) return ['set-option', '-squ', name];
  const quiet = { ...agent, wantsBanner: false };
  const sequences = [programStatusOf, packetOf].flatMap((of) => [of(quiet, activity), of(quiet, undefined)]);
  return ['set-option', '-s', name, sequences.map(toPrintf).join(' ')];
}

/**
 * Writes `packet` and `program-status` straight to each attached terminal. tmux's passthrough is not used: it is off by
 * default, loses what a hidden pane sends, and also reaches terminals that did not ask for packets.
 */
export function tmuxAttachedOutput(pane: string, agent: Agent, host: Host): Output {
  const queues = new Map<number, Queue>();
  const retries = new Set<() => void>();
  let stopped = false;

  const pause = (ms: number) =>
    new Promise<void>((resolve) => {
      const cancel = host.clock.after(ms, wake);
      function wake(): void {
        cancel();
        retries.delete(wake);
        resolve();
      }
      retries.add(wake);
    });

  async function deliver(client: Client, sequences: string): Promise<void> {
    for (let wait = CLIENT_RETRY_MS.first; !(await writeToClient(host.tmux, client, sequences)); wait *= 2) {
      if (stopped) throw new Error(`${client.tty} has stopped reading`);
      await pause(Math.min(wait, CLIENT_RETRY_MS.longest));
    }
  }

  async function open(client: Client): Promise<Queue> {
    const own = await variablesOfClient(host.tmux, client);
    const chosen: InBandName[] = own.LC_DIRIGO_ACTIVITY ? ['packet'] : [];
    if (!printsUnknownSequences(own)) chosen.push('program-status');
    host.log(`outputs for ${client.tty} ${chosen.join(',')}`);
    const env = { ...agent.env, ...own };
    // Two tabs can show one pane, and must not repeat their packets at the same moments.
    const place = queues.size === 0 ? host.place : undefined;
    // With @dirigo_notify the tmux plugin raises the banner, and the packet must not ask for a second one.
    const wantsBanner = agent.wantsBanner && !client.getsBanners;
    const queue = openInBand(
      chosen,
      { ...agent, env, wantsBanner },
      { ...host, place, write: (text) => deliver(client, text) },
    );
    queues.set(client.pid, queue);
    return queue;
  }

  return {
    async show(activity) {
      const clients = await listClients(host.tmux, pane, storeCopy(pane, agent, activity));
      const current = clients.filter((client) => client.pane !== 'elsewhere');
      for (const [pid, queue] of queues) {
        if (current.some((client) => client.pid === pid)) continue;
        if (clients.some((client) => client.pid === pid)) queue.show(undefined);
        queues.delete(pid);
        void queue.close();
      }
      for (const client of current) {
        const queue = queues.get(client.pid) ?? (await open(client));
        queue.show(client.pane === 'here' ? activity : undefined);
      }
    },
    stop() {
      stopped = true;
      for (const wake of retries) wake();
    },
    async close(keep) {
      await Promise.all([...queues.values()].map((queue) => queue.close(keep)));
    },
  };
}
