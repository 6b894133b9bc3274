// The events, which lines.ts reads from Grok's files and hooks.ts from its hooks.

import type { Dialog, Failure, Outcome } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';

/**
 * What reported a turn: the session's `events.jsonl`, or the hooks. That file has no line for a `/compact` or a `!`
 * command, so those two have values of their own.
 */
export type ReportedBy = 'files' | 'hooks' | 'compaction' | 'shell';

export type Change =
  | { type: 'joined'; home: string }
  | { type: 'located'; folder: string }
  | { type: 'left' }
  /** A Grok is starting the session's MCP servers. It may be another tab's, which will then announce itself. */
  | { type: 'loading' }
  /** Lines of the session's files were missed or made no sense. */
  | { type: 'lost' }
  | { type: 'spawned'; parent: string }
  | { type: 'working'; by: ReportedBy; prompt?: string }
  /** With `only`, the event may be late. It then ends only a turn that one of these reported, and no newer turn. */
  | { type: 'ended'; outcome?: Outcome; only?: ReportedBy[]; prompt?: string }
  | { type: 'erred'; reason: Failure }
  /** Grok is stopping a model that repeats one call. `events.jsonl` will say that this turn completed. */
  | { type: 'looped' }
  /** Every tool call requests permission, and most get it at once. */
  | { type: 'requested' }
  | { type: 'resolved'; refused: boolean; opens?: Dialog }
  | { type: 'answered'; dialog: Dialog }
  /** The start hooks are loaded, so a hook will report each permission dialog. */
  | { type: 'hooked' }
  /** A hook says that a dialog is on the screen. */
  | { type: 'notified'; dialog: Dialog; reviewed: boolean };

/** `at` is a `steady` time. Files and hooks are read in no fixed order, so it decides what came first. */
export type Event = Change & { session: string; at: number };

export const COMPLETED: Outcome = { state: 'completed' };
export const INTERRUPTED: Outcome = { state: 'interrupted' };
export const FAILED: Outcome = { state: 'failed' };

/** Grok also "cancels" a turn that it gives up on. */
export const cancelled = (why: string | null | undefined): Outcome =>
  /^(max_turns|no_progress)/.test(why ?? '') ? FAILED : INTERRUPTED;

export const time = z.pipe(
  z.string().check(z.regex(/^\d{4}-/)),
  z.transform((text) => steady(Date.parse(text))),
);
export const text = z.optional(z.nullable(z.string()));
