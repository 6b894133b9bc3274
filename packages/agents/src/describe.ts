import type { Agent } from './agent.ts';
import { branchOf } from './branch.ts';
import { nameOf } from './name.ts';
import { placeOf, terminalOf } from './terminals/index.ts';
import { tabOf } from './terminals/tab.ts';
import { type Pane, panesOf } from './tmux.ts';

type Found = { title?: string; place?: string };

async function askTerminal({ owner, tty, name, finished }: Agent): Promise<Found> {
  const tab = tty ? tabOf(owner, tty) : undefined;
  if (!tab) return { place: tty?.replace('/dev/', '') };
  return { place: placeOf(tab), title: name || finished ? undefined : await terminalOf(tab)?.titleOf?.(tab) };
}

/** Adds each agent's `name`, `branch` and `place`, as far as they are known. It asks each tmux server once. */
export function describeAgents(agents: Agent[]): Promise<Agent[]> {
  const servers = new Map<string, Promise<Map<string, Pane>>>();

  async function askTmux(agent: Agent, pane: string): Promise<Found> {
    const { socket } = agent;
    if (socket && !servers.has(socket)) servers.set(socket, panesOf(agent));
    return (await servers.get(socket ?? ''))?.get(pane) ?? { place: pane };
  }

  return Promise.all(
    agents.map(async (agent) => {
      const { title, place } = await (agent.pane ? askTmux(agent, agent.pane) : askTerminal(agent));
      // Once an agent has exited, the title is its shell's.
      const name = agent.name ?? (title && !agent.finished && !agent.gone ? nameOf(title) : undefined);
      return { ...agent, name, place, branch: agent.cwd && (await branchOf(agent.cwd)) };
    }),
  );
}
