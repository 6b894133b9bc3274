// The events, which lines.ts reads from Grok's files and hooks.ts from its hooks.
import type { Dialog, Failure, Outcome } from '@dirigo/reporter';
import * as z from 'zod/mini';

/** What told of a turn: the session's files, the hooks, or either one's word of a `/compact`. */
export type Witness = 'files' | 'hooks' | 'compaction';

export type Change =
  | { type: 'joined'; home: string }
  | { type: 'located'; folder: string }
  | { type: 'left' }
  /** A Grok is starting the session's MCP servers. It may be another tab's, which will then announce itself. */
  | { type: 'loading' }
  /** Lines of the session's files were missed or made no sense. */
  | { type: 'lost' }
  | { type: 'spawned'; parent: string }
  | { type: 'working'; by: Witness; prompt?: string; reviewed?: boolean }
  /** With `only`, this is second-hand news: it ends just a turn that those witnesses told of, and no newer one. */
  | { type: 'ended'; outcome?: Outcome; only?: Witness[]; prompt?: string }
  | { type: 'erred'; reason: Failure }
  /** Every tool call requests permission, and most get it at once. */
  | { type: 'requested' }
  | { type: 'resolved'; refused: boolean; opens?: Dialog }
  | { type: 'answered'; dialog: Dialog }
  /** A hook has run that will tell of each permission dialog. */
  | { type: 'hooked' }
  /** A hook says that a dialog is on the screen. */
  | { type: 'notified'; dialog: Dialog; reviewed: boolean };

/** `at` is in milliseconds since the epoch. The sources are read in no fixed order, so it says what came first. */
export type Event = Change & { session: string; at: number };

export const COMPLETED: Outcome = { state: 'completed' };
export const INTERRUPTED: Outcome = { state: 'interrupted' };
export const FAILED: Outcome = { state: 'failed' };

/** Grok also "cancels" a turn that it gives up on. */
export const cancelled = (why: string | null | undefined): Outcome =>
  /^(max_turns|no_progress)/.test(why ?? '') ? FAILED : INTERRUPTED;

export const time = z.pipe(z.string().check(z.regex(/^\d{4}-/)), z.transform(Date.parse));
export const text = z.optional(z.nullable(z.string()));
