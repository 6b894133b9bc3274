import type { Env, Host } from '../host.ts';
import { batch, type Command, toPrintf } from './tmux-commands.ts';

/** A terminal that is attached to the tmux server. */
export interface Client {
  pid: number;
  tty: string;
  term: string;
  /** Whether the pane is in this client's session, in another session, or closed. */
  pane: 'here' | 'elsewhere' | 'gone';
  /** Whether the tmux plugin raises banners. */
  getsBanners: boolean;
}

const PANES = '#{W:#{P:#{pane_id} }}';
// A client in control mode reads tmux's own protocol on its terminal, not escape sequences.
const FORMAT = `#{?client_control_mode,,#{client_pid}|#{client_tty}|#{client_termname}|${PANES}|#{S:${PANES}}|#{E:@dirigo_notifies}}`;

/** Runs the command `first` in the same call of tmux, so that no client can attach in between. */
export async function listClients(tmux: Host['tmux'], pane: string, first: Command): Promise<Client[]> {
  const listing = await tmux(batch([first, ['list-clients', '-F', FORMAT]]));
  const rows = listing.matchAll(/^(\d+)\|(\/dev\/[\w/]+)\|(.*)\|(.*)\|(.*)\|(.*)$/gm);
  const hasPane = (panes = '') => panes.includes(`${pane} `);
  return [...rows].map(([, pid, tty = '', term = '', ofSession, ofServer, notifies]) => ({
    pid: Number(pid),
    tty,
    term,
    pane: hasPane(ofSession) ? 'here' : hasPane(ofServer) ? 'elsewhere' : 'gone',
    getsBanners: notifies === '1',
  }));
}

/**
 * Returns what matters of the client's own variables. A pane's copy of them dates from the server's start, and the
 * session's copy describes only the client that attached last. integrations/tmux/terminals.sh makes the same checks.
 */
export async function variablesOfClient(tmux: Host['tmux'], { pid, term }: Client): Promise<Env> {
  const variables = `(tr '\\0' '\\n' </proc/${pid}/environ || ps eww -p ${pid} | tr ' ' '\\n')`;
  const asks = 'LC_DIRIGO_ACTIVITY=([2-9]|[1-9][0-9])';
  const checks = { packets: asks, paced: `${asks}.*, *paced`, oldVte: 'VTE_VERSION=([1-4][0-9]|5[0-3])[0-9][0-9]$' };
  const commands = Object.entries(checks).map(([name, pattern]) => [
    'if-shell',
    `${variables} | grep -Eq '^${pattern}'`,
    `display-message -p ${name}`,
  ]);
  const found = await tmux(batch(commands));
  return {
    TERM: term,
    LC_DIRIGO_ACTIVITY: found.includes('paced') ? '2,paced' : found.includes('packets') ? '2' : undefined,
    VTE_VERSION: found.includes('oldVte') ? '0' : undefined,
  };
}

/** Makes the tmux server write to the client's terminal. Returns `false` if the terminal reads nothing for a second. */
export async function writeToClient(tmux: Host['tmux'], { pid, tty }: Client, sequences: string): Promise<boolean> {
  const script = [
    // Once the client has detached, its terminal belongs to another program.
    `kill -0 ${pid} || exit 0`,
    '(sleep 1; kill $$) >/dev/null 2>&1 &',
    `printf '${toPrintf(sequences)}' >${tty}`,
    'kill $!',
  ];
  return !(await tmux(['if-shell', script.join('\n'), '', 'display-message -p stalled'])).includes('stalled');
}
