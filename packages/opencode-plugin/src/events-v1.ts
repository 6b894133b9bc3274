import { failureOfStatus, type Outcome } from '@dirigo/reporter';
import type { TuiEventBus } from '@opencode-ai/plugin/tui';
import * as z from 'zod/mini';
import { COMMON, INTERRUPTED, id, type Reader, reader } from './events.ts';

/** The names come from the TUI's types, because those of the server's `event` hook lack `permission.asked` and the questions. */
export type EventName = Parameters<TuiEventBus['on']>[0];

/** Plan mode asks for approval with an ordinary question, under this header. */
const PLAN_HEADER = 'Build Agent';
/** An interrupted `!command` differs from a finished one only in the end of its output. */
const SHELL_ABORTED = '<metadata>\nUser aborted the command\n</metadata>';

const error = z.object({ name: z.string(), data: z.optional(z.object({ statusCode: z.optional(z.number()) })) });

function outcomeOf({ name, data }: z.infer<typeof error>): Outcome {
  if (name === 'MessageAbortedError') return INTERRUPTED;
  return { state: 'failed', reason: name === 'ProviderAuthError' ? 'auth' : failureOfStatus(data?.statusCode) };
}

const message = z.object({
  sessionID: id,
  role: z.literal('assistant'),
  error: z.optional(error),
  finish: z.optional(z.string()),
  // An answer in a format that a client asked for comes as a tool's call.
  structured: z.optional(z.unknown()),
});

const questionClosed = (refused: boolean) =>
  reader(z.object({ sessionID: id, requestID: id }), ({ sessionID, requestID }) => ({
    type: 'answered',
    session: sessionID,
    id: requestID,
    refused,
  }));

const toolPart = z.discriminatedUnion('tool', [
  z.object({
    tool: z.literal('task'),
    sessionID: id,
    state: z.object({ metadata: z.object({ sessionId: id, background: z.optional(z.boolean()) }) }),
  }),
  z.object({
    tool: z.literal('bash'),
    sessionID: id,
    state: z.object({ output: z.string().check(z.endsWith(SHELL_ABORTED)) }),
  }),
]);

/** Each reads the `properties` of an event of OpenCode 1.x. */
export const READERS = {
  ...COMMON,
  'session.status': reader(
    z.object({ sessionID: id, status: z.object({ type: z.enum(['busy', 'retry', 'idle']) }) }),
    ({ sessionID, status }) => ({ type: status.type, session: sessionID }),
  ),
  'session.error': reader(z.object({ sessionID: id, error }), ({ sessionID, error }) => ({
    type: 'stopping',
    session: sessionID,
    outcome: outcomeOf(error),
  })),
  'message.updated': reader(z.object({ info: message }), ({ info: { sessionID, error, finish, structured } }) =>
    // An interrupt before the model's request is reported only here.
    error
      ? { type: 'stopping', session: sessionID, outcome: outcomeOf(error) }
      : { type: 'message', session: sessionID, callsTools: finish === 'tool-calls' && structured === undefined },
  ),
  // `session.created` does not come for a resumed subagent, and does not say whether the parent waits.
  'message.part.updated': reader(z.object({ part: toolPart }), ({ part }) => {
    if (part.tool === 'bash') return { type: 'stopping', session: part.sessionID, outcome: INTERRUPTED };
    const { sessionId, background } = part.state.metadata;
    return { type: 'subagent', session: sessionId, parent: part.sessionID, awaited: !background };
  }),
  'question.asked': reader(
    z.object({ sessionID: id, id, questions: z.array(z.object({ header: z.optional(z.string()) })) }),
    ({ sessionID, id, questions }) => ({
      type: 'asked',
      session: sessionID,
      id,
      dialog: questions[0]?.header === PLAN_HEADER ? 'plan' : 'question',
    }),
  ),
  'question.replied': questionClosed(false),
  'question.rejected': questionClosed(true),
} satisfies Partial<Record<EventName, Reader>>;
