import type { Agent, Host } from '../host.ts';
import { openInBand } from './in-band.ts';
import type { Output } from './output.ts';
import type { Queue } from './queue.ts';
import { type Client, listClients } from './tmux-clients.ts';
import { patientTmux } from './tmux-commands.ts';
import { parseSent, type Sent, sentOption, storeSent } from './tmux-sent.ts';
import { outputsOfClient } from './tmux-terminals.ts';

/**
 * Writes `packet` and `program-status` straight to each attached terminal. tmux's passthrough is not used: it is off by
 * default, loses what a hidden pane sends, and also reaches terminals that did not ask for packets.
 */
export function tmuxAttachedOutput(pane: string, agent: Agent, host: Host): Output {
  const { ask, stop } = patientTmux(host);
  const option = sentOption(pane, agent.source);
  const opened = new Map<number, { terminal: Sent['terminals'][number]; queue: Queue }>();

  async function open({ pid, tty, term }: Client, notifies: boolean) {
    const { LC_DIRIGO_ACTIVITY, VTE_VERSION } = (await host.attached?.variablesOf(pid)) ?? {};
    const env = { ...agent.env, TERM: term, LC_DIRIGO_ACTIVITY, VTE_VERSION };
    const outputs = outputsOfClient(env);
    host.log(`outputs for ${tty} ${outputs.join(',')}`);
    // Two tabs can show one pane, and must not repeat their packets at the same moments.
    const place = opened.size === 0 ? host.place : undefined;
    // With @dirigo_notify the tmux plugin raises the banner, and the packet must not ask for a second one.
    const wantsBanner = agent.wantsBanner && !notifies;
    const write = (sequences: string) => host.attached?.write(tty, sequences);
    const queue = openInBand(outputs, { ...agent, env, wantsBanner }, { ...host, place, write });
    const entry = { terminal: { pid, tty, outputs }, queue };
    opened.set(pid, entry);
    return entry;
  }

  type Listing = Awaited<ReturnType<typeof listClients>>;
  const showing = ({ clients }: Listing) => clients.filter(({ panes }) => panes.includes(pane));
  const pidsOf = (listing: Listing) => `${showing(listing).map(({ pid }) => pid)}`;

  /** Notes the terminals that are about to get this state, and starts again if they have changed meanwhile. */
  async function note(activity: Sent['activity'], listing: Listing): Promise<Listing> {
    const terminals = [];
    for (const client of showing(listing)) {
      terminals.push((opened.get(client.pid) ?? (await open(client, listing.notifies))).terminal);
    }
    const next = await listClients(ask, storeSent(option, { activity, terminals }));
    return pidsOf(next) === pidsOf(listing) ? next : note(activity, next);
  }

  return {
    async show(activity) {
      const listing = activity
        ? await note(activity, await listClients(ask))
        : await listClients(ask, ['show', '-sq', option], storeSent(option, undefined));
      // The plugin may have sent the mark to a terminal that no longer shows the pane, which has just closed.
      const noted = parseSent(listing.printed).flatMap(({ sent }) => sent.terminals);
      for (const client of listing.clients) {
        if (!opened.has(client.pid) && noted.some(({ pid }) => pid === client.pid))
          await open(client, listing.notifies);
      }
      for (const [pid, { queue }] of opened) {
        if (showing(listing).some((client) => client.pid === pid)) continue;
        // Once a client has detached, its terminal belongs to another program.
        if (listing.clients.some((client) => client.pid === pid)) queue.show(undefined);
        opened.delete(pid);
        void queue.close();
      }
      for (const client of showing(listing)) {
        (opened.get(client.pid) ?? (await open(client, listing.notifies))).queue.show(activity);
      }
    },
    stop,
    async close(keep) {
      await Promise.all([...opened.values()].map(({ queue }) => queue.close(keep)));
    },
  };
}
