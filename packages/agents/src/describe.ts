import type { Agent } from './agent.ts';
import { branchOf } from './branch.ts';
import { nameOf } from './name.ts';
import { placeOf, terminalOf } from './terminals/index.ts';
import { tabsOf } from './terminals/tab.ts';
import type { Tab } from './terminals/terminal.ts';
import { type Pane, panesOf } from './tmux.ts';

type Found = { title?: string; place?: string };

/** An agent stays in its tab, and a live list describes it every second. */
const tabs = new Map<string, Tab | undefined>();
const MAX_TABS = 1000;
const keyOf = ({ file, opened }: Agent): string => `${file} ${opened}`;

function findTabs(agents: Agent[]): void {
  if (tabs.size > MAX_TABS) tabs.clear();
  const unknown = agents.filter((agent) => agent.tty && !agent.pane && !tabs.has(keyOf(agent)));
  const found = tabsOf(unknown);
  for (const [index, agent] of unknown.entries()) tabs.set(keyOf(agent), found[index]);
}

async function askTerminal(agent: Agent): Promise<Found> {
  const { tty, name, finished } = agent;
  const tab = tabs.get(keyOf(agent));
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

  findTabs(agents);
  return Promise.all(
    agents.map(async (agent) => {
      const { title, place } = await (agent.pane ? askTmux(agent, agent.pane) : askTerminal(agent));
      // Once an agent has exited, the title is its shell's.
      const name = agent.name ?? (title && !agent.finished && !agent.gone ? nameOf(title) : undefined);
      return { ...agent, name, place, branch: agent.cwd && (await branchOf(agent.cwd)) };
    }),
  );
}
