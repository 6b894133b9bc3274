import { type Dialog, type Failure, failureOfStatus, type Outcome } from '@dirigo/reporter';
import * as z from 'zod/mini';

export type Side = 'client' | 'agent';
/** Each side numbers its own requests, so the same id can name a request of each. */
type Id = string | number;
/** `blocked` is ACP's `requires_action`. `unknown` means that the agent has lost sight of the work. */
type WorkState = 'running' | 'blocked' | 'idle' | 'unknown';

/** The fold keeps ids and a request's options, so these limits bound its memory. */
const MAX_ID_CHARS = 1024;
const MAX_OPTIONS = 32;

/** What a message says about the state. Events are logged, so they hold no text of the conversation. */
export type AcpEvent =
  // From the client.
  | { type: 'request'; id: Id; kind: 'prompt' | 'load' | 'close'; session: string }
  | { type: 'answer'; id: Id; option?: string; refused?: boolean }
  | { type: 'cancel'; session: string }
  // From the agent.
  | { type: 'reply'; id: Id; outcome?: Outcome; turn?: string; version?: number; notFound?: boolean }
  | { type: 'ask'; id: Id; dialog: Dialog; session?: string; toolCall?: string; refusals?: string[] }
  | { type: 'withdrawn'; id?: Id; toolCall?: string }
  | { type: 'output'; session: string }
  | { type: 'turn-started'; session: string; turn: string }
  | { type: 'turn-ended'; session: string; turn: string; outcome: Outcome }
  | { type: 'gave-up'; session: string; failure: Failure }
  | { type: 'subagent'; session: string; child: string; state?: WorkState }
  // From an ACP 2 agent.
  | { type: 'state'; session: string; state: WorkState; outcome?: Outcome; hasBackground?: boolean }
  | { type: 'replayed'; session: string };

/** A field of an unexpected type reads as absent, so that one agent's extension cannot hide a whole message. */
export const maybe = <T extends z.core.SomeType>(schema: T) => z.catch(z.optional(schema), undefined);
const name = z.string().check(z.maxLength(MAX_ID_CHARS));
const text = maybe(name);
const flag = maybe(z.boolean());
const id = maybe(z.union([name, z.number()]));

const errorSchema = z.object({ code: z.number(), data: maybe(z.object({ http_status: maybe(z.number()) })) });
const toolCallSchema = maybe(z.object({ toolCallId: text, kind: text }));

/** The list is shortened before it is checked, because zod keeps an error for each bad element. */
const firstOptions = z.transform((list) => (Array.isArray(list) ? list.slice(0, MAX_OPTIONS) : list));

const updateSchema = z.object({
  sessionUpdate: z.string(),
  sessionId: text,
  /** A `state_update` has the state's name here. A `subagent_update` has an object, or null to withdraw the state. */
  state: maybe(z.union([z.string(), z.null(), z.object({ state: z.string() })])),
  stopReason: text,
  error: maybe(errorSchema),
  background: maybe(z.array(z.unknown())),
  child_session_id: text,
  tool_call_id: text,
  prompt_id: text,
  stop_reason: text,
  type: text,
  error_type: text,
  is_rate_limited: flag,
});

const paramsSchema = z.object({
  sessionId: text,
  requestId: id,
  runningPromptId: text,
  toolCallId: text,
  toolCall: toolCallSchema,
  subject: maybe(z.object({ toolCall: toolCallSchema })),
  replayFrom: maybe(z.object({})),
  options: maybe(z.pipe(firstOptions, z.array(z.object({ optionId: name, kind: z.string() })))),
  update: maybe(updateSchema),
  _meta: maybe(z.object({ isReplay: flag })),
});

const messageSchema = z.object({
  id,
  method: text,
  params: maybe(paramsSchema),
  error: maybe(errorSchema),
  result: maybe(
    z.object({
      protocolVersion: maybe(z.number()),
      stopReason: text,
      outcome: maybe(z.object({ outcome: z.string(), optionId: text })),
      _meta: maybe(z.object({ promptId: text })),
    }),
  ),
});

type Message = z.infer<typeof messageSchema>;

const REQUESTS = new Map<string, 'prompt' | 'load' | 'close'>([
  ['session/prompt', 'prompt'],
  ['session/load', 'load'],
  ['session/close', 'close'],
  ['session/delete', 'close'],
]);

const DIALOGS = new Map<string, Dialog>([
  ['session/request_permission', 'permission'],
  ['elicitation/create', 'question'],
  ['_x.ai/ask_user_question', 'question'],
  ['_x.ai/exit_plan_mode', 'plan'],
]);

const WORK_STATES = new Map<string, WorkState>([
  ['requires_action', 'blocked'],
  ['idle', 'idle'],
  ['unknown', 'unknown'],
]);

/** ACP 2 asks clients to show a state that they do not know as busy. */
const workStateOf = (name: string): WorkState => WORK_STATES.get(name) ?? 'running';

const AUTH_REQUIRED = -32000;
const NOT_FOUND = -32002;
const GROK_RATE_LIMITED = -32003;
const REQUEST_CANCELLED = -32800;
/** The stop reasons of a turn that ended with no answer. `error` comes from Grok and from ACP 2. */
const FAILURES = ['refusal', 'max_tokens', 'max_turn_requests', 'error'];

export function outcomeOfStop(stopReason: string): Outcome {
  if (stopReason === 'cancelled') return { state: 'interrupted' };
  if (stopReason === 'rate_limit') return { state: 'failed', reason: 'rate_limit' };
  return FAILURES.includes(stopReason) ? { state: 'failed', reason: 'error' } : { state: 'completed' };
}

export function outcomeOfError({ code, data }: z.infer<typeof errorSchema>): Outcome {
  if (code === REQUEST_CANCELLED) return { state: 'interrupted' };
  if (code === AUTH_REQUIRED) return { state: 'failed', reason: 'auth' };
  return { state: 'failed', reason: code === GROK_RATE_LIMITED ? 'rate_limit' : failureOfStatus(data?.http_status) };
}

function fromClient({ id, method, params, result, error }: Message): AcpEvent | undefined {
  if (method === undefined) {
    if (id === undefined) return undefined;
    const refused = error !== undefined || result?.outcome?.outcome === 'cancelled';
    return { type: 'answer', id, option: result?.outcome?.optionId, refused };
  }
  const session = params?.sessionId;
  if (session === undefined) return undefined;
  // With an id, `session/cancel` is an unknown request and cancels nothing.
  if (id === undefined) return method === 'session/cancel' ? { type: 'cancel', session } : undefined;
  // In ACP 2, a resume with `replayFrom` takes the place of `session/load`.
  const kind = method === 'session/resume' && params?.replayFrom ? 'load' : REQUESTS.get(method);
  return kind && { type: 'request', id, kind, session };
}

function fromUpdate(session: string, update: z.infer<typeof updateSchema>): AcpEvent | undefined {
  const child = update.child_session_id ?? update.sessionId;
  switch (update.sessionUpdate) {
    case 'agent_message_chunk':
    case 'agent_thought_chunk':
    case 'agent_message':
    case 'agent_thought':
    case 'tool_call':
      return { type: 'output', session };
    case 'state_update': {
      const { state, stopReason, error, background } = update;
      if (typeof state !== 'string') return undefined;
      const stop = stopReason === undefined ? undefined : outcomeOfStop(stopReason);
      const outcome = stopReason === 'error' && error ? outcomeOfError(error) : stop;
      return { type: 'state', session, state: workStateOf(state), outcome, hasBackground: !!background?.length };
    }
    case 'replay_complete':
      return { type: 'replayed', session };
    case 'turn_completed':
      if (update.prompt_id === undefined) return undefined;
      return { type: 'turn-ended', session, turn: update.prompt_id, outcome: outcomeOfStop(update.stop_reason ?? '') };
    case 'retry_state': {
      if (update.type === 'retrying') return undefined;
      if (update.error_type === 'auth') return { type: 'gave-up', session, failure: 'auth' };
      // An update of the type `exhausted` has `is_rate_limited` and no `error_type`.
      const limited = update.error_type === 'rate_limited' || update.is_rate_limited;
      return limited ? { type: 'gave-up', session, failure: 'rate_limit' } : undefined;
    }
    case 'interaction_resolved':
      return { type: 'withdrawn', toolCall: update.tool_call_id };
    case 'subagent_spawned':
    case 'subagent_finished':
      if (child === undefined) return undefined;
      return {
        type: 'subagent',
        session,
        child,
        state: update.sessionUpdate === 'subagent_spawned' ? 'running' : 'idle',
      };
    case 'subagent_update': {
      const { state } = update;
      if (child === undefined || typeof state === 'string') return undefined;
      return {
        type: 'subagent',
        session,
        child,
        state: state === null ? 'unknown' : state && workStateOf(state.state),
      };
    }
    default:
      return undefined;
  }
}

function fromAgent({ id, method, params, result, error }: Message): AcpEvent | undefined {
  if (method === undefined) {
    if (id === undefined) return undefined;
    if (error) return { type: 'reply', id, outcome: outcomeOfError(error), notFound: error.code === NOT_FOUND };
    const outcome = result?.stopReason === undefined ? undefined : outcomeOfStop(result.stopReason);
    return { type: 'reply', id, outcome, turn: result?._meta?.promptId, version: result?.protocolVersion };
  }
  if (!params || params._meta?.isReplay) return undefined;
  const { sessionId: session, toolCall = params.subject?.toolCall, runningPromptId: turn } = params;
  if (id !== undefined) {
    const dialog = DIALOGS.get(method);
    if (!dialog) return undefined;
    return {
      type: 'ask',
      id,
      // The standard way to leave plan mode is a permission request for a mode switch.
      dialog: toolCall?.kind === 'switch_mode' ? 'plan' : dialog,
      session,
      toolCall: toolCall?.toolCallId ?? params.toolCallId,
      refusals: params.options?.filter(({ kind }) => kind.startsWith('reject')).map(({ optionId }) => optionId),
    };
  }
  if (method === '$/cancel_request') return { type: 'withdrawn', id: params.requestId };
  if (session === undefined) return undefined;
  if (method === '_x.ai/queue/changed') return turn === undefined ? undefined : { type: 'turn-started', session, turn };
  const isUpdate = method === 'session/update' || method === '_x.ai/session_notification';
  return isUpdate && params.update ? fromUpdate(session, params.update) : undefined;
}

/** Reads one JSON-RPC message. Most messages say nothing about the state, and give `undefined`. */
export function readEvent(from: Side, message: unknown): AcpEvent | undefined {
  const { data } = messageSchema.safeParse(message);
  return data && (from === 'client' ? fromClient(data) : fromAgent(data));
}
