import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Descriptor, Host, Log } from '@dirigo/reporter';

/** The tmux server that the helper works for. */
export interface Server {
  socket: string;
  pid: number;
  tmux: Host['tmux'];
  clis: Descriptor[];
  log: Log;
}

/** A listing grows with the server, and the default limit of 1 MB would be that of about 2,000 agents. */
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;

/** The server that `TMUX` names. Its calls have no time limit, since a server that was stopped answers in the end. */
export function serverOf(clis: Descriptor[], log: Log): Server {
  const [, socket = '', pid] = /^(.*),(\d+),[^,]*$/.exec(process.env.TMUX ?? '') ?? [];
  const tmux: Host['tmux'] = async (args) =>
    (await promisify(execFile)('tmux', args, { maxBuffer: MAX_OUTPUT_BYTES })).stdout;
  return { socket, pid: Number(pid), tmux, clis, log };
}
