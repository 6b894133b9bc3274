// These schemas describe the parts that the client reads of Grok's extensions to ACP.
import { RequestError } from '@agentclientprotocol/sdk';
import * as z from 'zod/mini';
import { maybe, outcomeOfError } from '../events.ts';
import { GrokError, kindOf } from './error.ts';

const text = maybe(z.string());
const count = z.catch(z.number(), 0);

const usage = z.object({
  inputTokens: count,
  outputTokens: count,
  totalTokens: count,
  cachedReadTokens: count,
  reasoningTokens: count,
});

const model = z.object({
  modelId: z.string(),
  name: z.string(),
  _meta: maybe(z.object({ totalContextTokens: maybe(z.number()) })),
});

export const initializeReply = z.object({
  _meta: maybe(z.object({ modelState: maybe(z.object({ availableModels: z.array(model) })) })),
});
export const sessionReply = z.object({ sessionId: text, models: maybe(z.object({ currentModelId: z.string() })) });
export const usageReply = z.object({ usage });
export const promptReply = z.object({
  stopReason: z.string(),
  _meta: maybe(z.object({ promptId: text, modelId: text, usage: maybe(usage) })),
});

const update = z.discriminatedUnion('sessionUpdate', [
  z.object({
    sessionUpdate: z.enum(['agent_message_chunk', 'agent_thought_chunk']),
    content: z.object({ text: z.string() }),
  }),
  z.looseObject({ sessionUpdate: z.enum(['tool_call', 'tool_call_update']), toolCallId: z.string() }),
  z.object({
    sessionUpdate: z.enum(['subagent_spawned', 'subagent_finished']),
    child_session_id: z.string(),
    description: text,
    status: text,
  }),
  z.object({
    sessionUpdate: z.literal('retry_state'),
    type: z.literal('retrying'),
    attempt: count,
    max_retries: count,
    error_type: text,
    reason: text,
  }),
  z.object({ sessionUpdate: z.literal('model_changed'), model_id: z.string() }),
  z.object({
    sessionUpdate: z.literal('turn_completed'),
    prompt_id: z.string(),
    stop_reason: text,
    agent_result: text,
    usage: maybe(usage),
  }),
]);

export type Update = z.infer<typeof update>;

/** Grok sends live updates with two methods, the standard one and its own. */
export const updateNotification = z.object({
  method: z.enum(['session/update', '_x.ai/session_notification']),
  params: z.object({
    sessionId: z.string(),
    update,
    _meta: z.nullish(z.object({ isReplay: z.nullish(z.literal(false)) })),
  }),
});

/** The SDK answers -32602 (invalid params) for an error from `zod`, but not for one from `zod/mini`. */
const paramsOf =
  <Params>(schema: z.ZodMiniType<Params>) =>
  (params: unknown): Params => {
    const { data, error } = schema.safeParse(params);
    if (error) throw RequestError.invalidParams(z.prettifyError(error));
    return data;
  };

const question = z.object({
  question: z.string(),
  options: z.array(z.object({ label: z.string(), description: text })),
  multiSelect: z.catch(z.boolean(), false),
});

export const questionRequest = paramsOf(z.object({ toolCallId: text, questions: z.array(question) }));
export const planRequest = paramsOf(z.object({ toolCallId: text, planContent: text }));

const errorData = z.object({ message: text, detail: text, http_status: maybe(z.number()) });

/** Grok's `message` is often only "Internal error". What happened is in `data`, as a string or an object. */
export function toGrokError(cause: unknown, doing?: string): GrokError {
  if (cause instanceof GrokError) return cause;
  const prefix = doing ? `Grok could not ${doing}: ` : '';
  if (!(cause instanceof RequestError)) return new GrokError(`${prefix}${(cause as Error).message}`, { cause });
  const data = errorData.safeParse(cause.data).data;
  const outcome = outcomeOfError({ code: cause.code, data });
  const kind = kindOf(outcome.state === 'failed' ? outcome.reason : undefined);
  const detail = typeof cause.data === 'string' ? cause.data : (data?.message ?? data?.detail ?? cause.message);
  const isSignedOut = cause.code === RequestError.authRequired().code;
  const message = isSignedOut ? 'not signed in. Run `grok login`, or set XAI_API_KEY.' : detail;
  return new GrokError(`${prefix}${message}`, { kind, cause });
}
