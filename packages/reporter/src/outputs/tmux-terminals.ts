import type { Env } from '../host.ts';

/** How a host reaches the terminals that are attached to the agent's tmux server. */
export interface AttachedTerminals {
  /** The variables of a tmux client, or `undefined` if they cannot be read. */
  variablesOf(pid: number): Env | undefined | Promise<Env | undefined>;
  /** Like `Host.write`, for the terminal device `tty`. */
  write(tty: string, sequences: string): Promise<void>;
}
