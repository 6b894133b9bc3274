import type { Dialog, Outcome } from '@dirigo/reporter';
import * as z from 'zod/mini';

/** The events of OpenCode 1.x and 2.x, in one form. It holds ids, and no text. */
export type SessionEvent = { session: string } & (
  | { type: 'busy' }
  | { type: 'retry' }
  /** The model's newest message. One that calls tools is followed by another. */
  | { type: 'message'; callsTools: boolean }
  /** How the turn will have ended, if nothing more happens in it. */
  | { type: 'stopping'; outcome: Outcome }
  /** Only 2.x says here how the turn ended. */
  | { type: 'idle'; outcome?: Outcome }
  /** `auto`: OpenCode is likely to answer it by itself. */
  | { type: 'asked'; id: string; dialog: Dialog; auto?: boolean }
  | { type: 'answered'; id: string; refused: boolean }
  /** `awaited`: its parent's turn is known not to end before it does. */
  | { type: 'subagent'; parent: string; awaited: boolean }
  /** No more events will come for this session. */
  | { type: 'gone' }
);

export type Event =
  | SessionEvent
  /** The window turned to another conversation. */
  | { type: 'reset' }
  /** A form that belongs to no session came onto the screen, or left it. */
  | { type: 'form'; open: boolean };

/** Gives `undefined` for a payload that does not affect the state. */
export type Reader = (payload: unknown) => SessionEvent | undefined;

export function reader<Fields>(
  schema: z.ZodMiniType<Fields>,
  toEvent: (fields: Fields) => SessionEvent | undefined,
): Reader {
  return (payload) => {
    const result = schema.safeParse(payload);
    return result.success ? toEvent(result.data) : undefined;
  };
}

/** Facts keep ids, so a longer one is refused. OpenCode's have 30 characters. */
const MAX_ID_LENGTH = 200;
export const id = z.string().check(z.maxLength(MAX_ID_LENGTH));

export const COMPLETED: Outcome = { state: 'completed' };
export const INTERRUPTED: Outcome = { state: 'interrupted' };

/** The events that are the same in 1.x and 2.x. */
export const COMMON = {
  'permission.asked': reader(z.object({ sessionID: id, id }), ({ sessionID, id }) => ({
    type: 'asked',
    session: sessionID,
    id,
    dialog: 'permission',
  })),
  'permission.replied': reader(
    z.object({ sessionID: id, requestID: id, reply: z.string() }),
    ({ sessionID, requestID, reply }) => ({
      type: 'answered',
      session: sessionID,
      id: requestID,
      refused: reply === 'reject',
    }),
  ),
  'session.deleted': reader(z.object({ sessionID: id }), ({ sessionID }) => ({ type: 'gone', session: sessionID })),
};
