import { failureOfStatus, type Outcome } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { COMMON, COMPLETED, INTERRUPTED, id, type Reader, reader } from './events.ts';

const inSession = z.object({ sessionID: id });
const busy = reader(inSession, ({ sessionID }) => ({ type: 'busy', session: sessionID }));
const ended = (outcome: Outcome) =>
  reader(inSession, ({ sessionID }) => ({ type: 'idle', session: sessionID, outcome }));
const formClosed = (refused: boolean) =>
  reader(z.object({ sessionID: id, id }), ({ sessionID, id }) => ({
    type: 'answered',
    session: sessionID,
    id,
    refused,
  }));

/** Each reads the `data` of an event of OpenCode 2.x. */
export const READERS = {
  ...COMMON,
  'session.execution.started': busy,
  // Shows that the turn went on after a refusal.
  'session.step.started': busy,
  'session.execution.succeeded': ended(COMPLETED),
  // A `/compact` that fails still ends as `succeeded`.
  'session.compaction.failed': reader(z.object({ sessionID: id, reason: z.literal('manual') }), ({ sessionID }) => ({
    type: 'stopping',
    session: sessionID,
    outcome: { state: 'failed', reason: 'error' },
  })),
  'session.execution.interrupted': ended(INTERRUPTED),
  'session.execution.failed': reader(
    z.object({ sessionID: id, error: z.optional(z.object({ status: z.optional(z.number()) })) }),
    ({ sessionID, error }) => ({
      type: 'idle',
      session: sessionID,
      outcome: { state: 'failed', reason: failureOfStatus(error?.status) },
    }),
  ),
  'session.created': reader(z.object({ sessionID: id, parentID: id }), ({ sessionID, parentID }) => ({
    type: 'subagent',
    session: sessionID,
    parent: parentID,
    awaited: false,
  })),
  'form.created': reader(z.object({ form: z.object({ sessionID: id, id }) }), ({ form }) => ({
    type: 'asked',
    session: form.sessionID,
    id: form.id,
    dialog: 'question',
  })),
  'form.replied': formClosed(false),
  'form.cancelled': formClosed(true),
} satisfies Record<string, Reader>;
