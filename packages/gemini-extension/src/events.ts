// The events, which hooks.ts reads from Gemini CLI's hooks, transcript.ts from its session files, and watch.ts from
// its child processes.
import { createHash } from 'node:crypto';
import type { Dialog, Outcome } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';

export type Change =
  /** A hook has named the session's transcript, and the folder that holds those of its subagents. */
  | { type: 'located'; transcript: string; subagents: string }
  | { type: 'spawned'; transcript: string }
  | { type: 'reset' }
  | { type: 'began'; compressing?: boolean }
  | { type: 'asked'; dialog: Dialog; key: string }
  /** A reply of the model's calls these tools. `agent` is a subagent's file name, or empty for the main agent. */
  | { type: 'called'; agent: string; keys: string[] }
  /** A call of that kind has started. */
  | { type: 'ran'; key: string }
  /** All the calls of the agent's last reply are over. */
  | { type: 'returned'; agent: string }
  /** The model answered, or an error was shown. This is the turn's outcome if the turn stops next. */
  | { type: 'replied'; outcome: Outcome }
  /** The `AfterAgent` hooks have started, and then `stopped`: they have all ended. Both have the time of the first. */
  | { type: 'stopping' | 'stopped' }
  | { type: 'ended'; outcome: Outcome }
  /** A hook has blocked or stopped something. Before any reply that is the prompt, and the turn is over. */
  | { type: 'blocked' }
  | { type: 'compressed'; outcome: Outcome }
  /** The model was told that it repeats itself. */
  | { type: 'looping' }
  /** The prompt was taken out of the history, as it is after a failure or an interrupt. */
  | { type: 'rewound' };

/** `at` is a `steady` time. The sources are read in no fixed order, so it says what came first. */
export type Event = Change & { at: number };

/** Is given each shell command that an event's key stands for. */
export type OnCommand = (command: string) => void;

export const MAIN_AGENT = '';
export const SUBAGENT_KEY = 'subagent';
export const LOOP_KEY = 'loop';

/** A dialog names no call, so both get a key: the dialog's type, or for a shell command this digest, never its text. */
export const keyOfCommand = (command: string): string =>
  createHash('sha256').update(command.trim()).digest('hex').slice(0, 12);

export const time = z
  .pipe(
    z.string().check(z.regex(/^\d{4}-/)),
    z.transform((text) => steady(Date.parse(text))),
  )
  .check(z.refine(Number.isFinite));
