import type { Env } from '../host.ts';
import { announcementOf, printsUnknownSequences } from './terminals.ts';

/** How a host reaches the terminals that are attached to the agent's tmux server. */
export interface AttachedTerminals {
  /** The variables of a tmux client, or `undefined` if they cannot be read. */
  variablesOf(pid: number): Env | undefined | Promise<Env | undefined>;
  /** Like `Host.write`, for the terminal device `tty`. */
  write(tty: string, sequences: string): Promise<void>;
}

export const OUTER_OUTPUTS = ['packet', 'program-status'] as const;
export type OuterOutput = (typeof OUTER_OUTPUTS)[number];

/**
 * Chooses by a client's own variables. A pane's copy of them dates from the server's start, and the session's copy
 * describes only the client that attached last.
 */
export const outputsOfClient = (env: Env): OuterOutput[] =>
  OUTER_OUTPUTS.filter((name) => (name === 'packet' ? announcementOf(env).asked : !printsUnknownSequences(env)));
