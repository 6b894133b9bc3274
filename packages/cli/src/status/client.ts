import { type From, ownClient } from '@dirigo/agents';
import { Option } from 'commander';

export const clientOption = () =>
  new Option('--client <name>', 'the tmux client to move, for a key binding: #{client_name}');

/** The tmux client that the user acts from, if any. */
export async function fromOf(client: string | undefined): Promise<From | undefined> {
  if (client === undefined) return ownClient();
  const socket = process.env.TMUX?.replace(/(,[^,]*){2}$/, '');
  if (!socket) throw new Error('--client works only inside tmux, where TMUX is set.');
  return { socket, client };
}
