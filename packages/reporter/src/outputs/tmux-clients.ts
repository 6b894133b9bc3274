import type { Host } from '../host.ts';
import { batch, type Command } from './tmux-commands.ts';

/** A terminal that is attached to the tmux server. */
export interface Client {
  pid: number;
  tty: string;
  term: string;
  /** The panes of its session. */
  panes: string[];
}

/** This format is true if the tmux plugin raises banners. */
export const NOTIFIES = '#{?@dirigo_fault,,#{?@dirigo_script,#{m/r:^(on|9|777|99)$,#{@dirigo_notify}},}}';

const PANES = '#{W:#{P:#{pane_id} }}';
// A client in control mode reads tmux's own protocol on its terminal, not escape sequences.
const CLIENT = `#{?client_control_mode,,client #{client_pid} #{client_tty} #{client_termname}|${PANES}}`;

/** Runs the commands `first` in the same call of tmux, so that no client can attach in between. */
export async function listClients(tmux: Host['tmux'], ...first: Command[]) {
  const server = ['display', '-p', `notifies ${NOTIFIES}`];
  const printed = await tmux(batch([...first, ['list-clients', '-F', CLIENT], server]));
  const clients = [...printed.matchAll(/^client (\d+) (\/dev\/[\w/]+) (.*)\|(.*)$/gm)].map(
    ([, pid, tty = '', term = '', panes = '']): Client => ({ pid: Number(pid), tty, term, panes: panes.split(' ') }),
  );
  const notifies = /^notifies 1$/m.test(printed);
  return { clients, notifies, printed };
}
