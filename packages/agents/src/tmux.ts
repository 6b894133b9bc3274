// What the list asks of tmux. Names are not in the records, because panes move and are renamed with no report.
import { seeMark } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import type { Agent } from './agent.ts';
import { ask } from './program.ts';

type InPane = Pick<Agent, 'socket' | 'pane' | 'owner'>;

/** `-u` keeps names whole in any locale. */
async function tmux({ socket = '', owner }: InPane, ...args: string[]): Promise<string | undefined> {
  const all = ['-u', '-S', socket, ...args];
  const answer = await ask('tmux', all);
  if (answer !== undefined || !owner) return answer;
  // A desktop key starts us with a PATH that may lack tmux, as it does Homebrew's.
  const { PATH } = processes.env(owner) ?? {};
  return PATH && PATH !== process.env.PATH ? ask('tmux', all, { PATH }) : undefined;
}

/** tmux keeps tabs and newlines out of the names of sessions and out of titles. Only the last field may hold others. */
async function rowsOf(agent: InPane, command: string[], fields: string[]): Promise<string[][]> {
  const text = await tmux(agent, ...command, '-F', fields.map((field) => `#{${field}}`).join('\t'));
  return (text ?? '').split('\n').flatMap((line) => (line ? [line.split('\t')] : []));
}

export interface Pane {
  /** As `session:window`, with `.pane` if the window is split, and then the window's name if someone gave it one. */
  place: string;
  title: string;
}

/** The panes of the agent's server, by id. */
export async function panesOf(agent: InPane): Promise<Map<string, Pane>> {
  const rows = await rowsOf(
    agent,
    ['list-panes', '-a'],
    [
      'pane_id',
      // A pane's first title is the host's name.
      '?#{==:#{pane_title},#{host}},,#{pane_title}',
      '?session_group,#{session_group},#{session_name}',
      'window_index',
      '?#{==:#{window_panes},1},,.#{pane_index}',
      // The automatic name is the command's, which is often just `node`.
      '?automatic-rename,, #{window_name}',
    ],
  );
  // A window can be in several sessions. The first one names it.
  return new Map(
    rows
      .reverse()
      .map(([id = '', title = '', session, ...rest]) => [id, { title, place: `${session}:${rest.join('')}` }]),
  );
}

export interface Client {
  name: string;
  pid: number;
  session: string;
  /** Its active pane. */
  pane: string;
  /** The panes of its session. */
  panes: string[];
  /** The panes that it shows while it has the focus. */
  inView: string[];
}

/** The terminals that are attached to the agent's server, with the one that was used last first. */
export async function clientsOf(agent: InPane): Promise<Client[]> {
  const inView = '?#{m:*focused*,#{client_flags}},#{?window_zoomed_flag,#{pane_id},#{P:#{pane_id} }},';
  const fields = [
    'client_activity',
    'client_name',
    'client_pid',
    'session_id',
    'pane_id',
    'W:#{P:#{pane_id} }',
    inView,
  ];
  return (await rowsOf(agent, ['list-clients'], fields))
    .sort(([a], [b]) => Number(b) - Number(a))
    .map(([, name = '', pid, session = '', pane = '', all = '', panes = '']) => ({
      name,
      pid: Number(pid),
      session,
      pane,
      panes: all.match(/%\d+/g) ?? [],
      inView: panes.match(/%\d+/g) ?? [],
    }));
}

/** Whether the agent's pane is on the screen of a terminal that has the focus. Outside tmux that is not known. */
export async function isInView(agent: InPane): Promise<boolean> {
  const { socket, pane } = agent;
  return Boolean(socket && pane) && (await clientsOf(agent)).some(({ inView }) => inView.includes(`${pane}`));
}

/**
 * Shows the agent's pane on one client, and gives that client. It is the one named, or else the last used of those that
 * can show the pane without leaving their session.
 */
export async function showPane(agent: InPane, name?: string): Promise<Client | undefined> {
  const [clients, panes] = await Promise.all([
    clientsOf(agent),
    rowsOf(agent, ['list-panes', '-a'], ['pane_id', 'session_id', 'window_id', 'session_attached']),
  ]);
  const links = panes.filter(([id]) => id === agent.pane);
  const linkOf = (client: Client | undefined) => links.find(([, session]) => session === client?.session);
  const client = clients.find((one) => one.name === name) ?? clients.find(linkOf) ?? clients[0];
  // Grouped sessions share their windows. Given only a pane, tmux may choose another terminal's session, and move both.
  const [pane, session, window] =
    linkOf(client) ?? links.find(([, , , attached]) => attached === '0') ?? links[0] ?? [];
  if (!pane) return undefined;
  const target = `${session}:${window}.${pane}`;
  const command = client
    ? ['switch-client', '-c', client.name, '-t', target]
    : ['select-window', '-t', target, ';', 'select-pane', '-t', target];
  return (await tmux(agent, ...command)) === undefined ? undefined : client;
}

/** The lines on the screen of the agent's pane, with their colours. */
export const capturePane = async (agent: InPane): Promise<string[]> =>
  agent.socket && agent.pane ? ((await tmux(agent, 'capture-pane', '-pe', '-t', agent.pane))?.split('\n') ?? []) : [];

/** The tmux plugin draws from the pane's own marks. */
export async function markPaneSeen(agent: Agent): Promise<void> {
  const { socket, pane, source } = agent;
  if (!socket || !pane || !/^%\d+$/.test(pane)) return;
  await seeMark(async (args) => (await tmux(agent, ...args)) ?? '', pane, source);
}

/** Shows a sentence in a client's status line until a key is pressed. tmux reads it as a format, and as a time's. */
export async function tellClient({ socket, client }: { socket: string; client: string }, text: string): Promise<void> {
  await tmux({ socket }, 'display-message', '-d', '0', '-c', client, '--', `${text.replace(/[#%]/g, '$&$&')} `);
}
