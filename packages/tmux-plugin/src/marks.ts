import { setTimeout as sleep } from 'node:timers/promises';
import { type Agent, listAgents } from '@dirigo/agents';
import { MARKS, type PaneMark, parseMarks } from '@dirigo/reporter';
import type { Server } from './server.ts';
import { RECORD_WAIT_MS } from './timing.ts';

export type PlacedMark = PaneMark & { pane: string };

/** The marks of all panes. Once the plugin is unloaded, it has no mark to look after. */
export async function listMarks({ tmux }: Server): Promise<PlacedMark[]> {
  const printed = await tmux(['list-panes', '-aF', `#{pane_id}:#{?@dirigo_script,${MARKS},}`]);
  // A window that several sessions share is listed for each.
  const rows = new Map([...printed.matchAll(/^(%\d+):(.*)$/gm)].map(([, pane = '', text = '']) => [pane, text]));
  return [...rows].flatMap(([pane, text]) => parseMarks(text).map((mark) => ({ ...mark, pane })));
}

/** Finds a mark's agent in the one list. An agent whose `DIRIGO_OUTPUTS` leaves out `status` is not there. */
export async function agentOf(
  { socket }: Server,
  { pane, source, state }: Pick<PlacedMark, 'pane' | 'source' | 'state'>,
  isWanted: (agent: Agent) => boolean = () => true,
): Promise<Agent | undefined> {
  for (let waited = 0; waited < RECORD_WAIT_MS.longest; waited += RECORD_WAIT_MS.step) {
    const inPane = listAgents().filter((agent) => agent.socket === socket && agent.pane === pane);
    const found = inPane.find((agent) => agent.source === source && agent.state === state && isWanted(agent));
    if (found) return found;
    await sleep(RECORD_WAIT_MS.step);
  }
  return undefined;
}
