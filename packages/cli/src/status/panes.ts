import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Agent } from './agent.ts';
import { PROGRAM_TIMEOUT_MS } from './timing.ts';

/** Gives what the server printed, or nothing if tmux or the server is gone. `-u` keeps names whole in any locale. */
async function ask(socket: string, ...args: string[]): Promise<string> {
  const asking = promisify(execFile)('tmux', ['-u', '-S', socket, ...args], { timeout: PROGRAM_TIMEOUT_MS });
  return (await asking.catch(() => undefined))?.stdout ?? '';
}

/** Says where an agent is, as `session:index window`, or else by its pane or terminal. */
export type PlaceOf = (agent: Agent) => string | undefined;

/** Asks each tmux server once. The names are not in the records, because panes move and windows are renamed. */
export async function findPlaces(agents: Agent[]): Promise<PlaceOf> {
  const names = new Map<string, string>();
  async function list(socket: string): Promise<void> {
    const rows = await ask(socket, 'list-panes', '-aF', '#{pane_id} #{session_name}:#{window_index} #{window_name}');
    // A window can be in several sessions. The first one names it.
    for (const [, pane, name = ''] of [...rows.matchAll(/^(%\d+) (.*)$/gm)].reverse())
      names.set(`${socket} ${pane}`, name);
  }
  await Promise.all([...new Set(agents.flatMap(({ socket }) => socket || []))].map(list));
  return ({ socket, pane, tty }) => names.get(`${socket} ${pane}`) ?? pane ?? tty?.replace('/dev/', '');
}

/** Whether the agent's pane is on the screen of a terminal that has the focus. */
export async function isInView({ socket, pane }: Agent): Promise<boolean> {
  if (!socket || !pane) return false;
  const inView = '#{?window_zoomed_flag,#{pane_id} ,#{P:#{pane_id} }}';
  const panes = await ask(socket, 'list-clients', '-F', `#{?#{m:*focused*,#{client_flags}},${inView},}`);
  return panes.split(/\s/).includes(pane);
}
