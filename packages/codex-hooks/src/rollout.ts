// Codex's record of a thread: one JSON object a line, in an internal format.
import { join } from 'node:path';
import { type Failure, failureOfStatus, parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { keyOf, type RolloutEvent } from './events.ts';
import { timeOf } from './ids.ts';
import { STARTUP_MS } from './timing.ts';

const turn_id = z.string();
const call_id = z.string();
const errorInfo = z.union([z.string(), z.record(z.string(), z.object({ http_status_code: z.nullish(z.number()) }))]);
const error = z.object({ codex_error_info: z.catch(z.optional(errorInfo), undefined) });

const lineSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('turn_context'),
    payload: z.object({ turn_id, approvals_reviewer: z.nullish(z.string()) }),
  }),
  z.object({
    type: z.enum(['event_msg', 'response_item']),
    timestamp: z.catch(z.string(), ''),
    payload: z.discriminatedUnion('type', [
      z.object({ type: z.enum(['task_started', 'turn_aborted']), turn_id }),
      z.object({
        type: z.literal('task_complete'),
        turn_id,
        error: z.nullish(error),
        last_agent_message: z.optional(z.unknown()),
        time_to_first_token_ms: z.optional(z.unknown()),
      }),
      z.object({ type: z.literal('context_compacted') }),
      z.object({
        type: z.literal('item_completed'),
        turn_id,
        item: z.object({ type: z.enum(['Plan', 'ContextCompaction']) }),
      }),
      z.object({ type: z.enum(['function_call', 'custom_tool_call']), call_id, arguments: z.optional(z.string()) }),
      z.object({
        type: z.enum(['function_call_output', 'custom_tool_call_output']),
        call_id,
        output: z.catch(z.string(), ''),
      }),
    ]),
  }),
]);
/** Most lines are none of these, and zod is slower to reject a line than to accept one. */
const WANTED =
  /"(turn_context|turn_aborted|task_(started|complete)|Plan|ContextCompaction|context_compacted|(function|custom_tool)_call(_output)?)"/;
/** This is in the heading of a command's output. */
const RAN = /^Process (exited|running) with /m;
const shellCall = z.object({ cmd: z.string() });

function failureOf(info: z.infer<typeof errorInfo> = ''): Failure {
  if (typeof info === 'object') return failureOfStatus(Object.values(info)[0]?.http_status_code ?? undefined);
  if (info === 'unauthorized') return 'auth';
  return info.endsWith('_limit_exceeded') ? 'rate_limit' : 'error';
}

/** Gives `undefined` for a line that is broken, unknown or of no use. */
export function readLine(text: string): RolloutEvent | undefined {
  const line = WANTED.test(text) ? parseJson(lineSchema, text) : undefined;
  if (!line) return undefined;
  if (line.type === 'turn_context') {
    const { turn_id: turn, approvals_reviewer: reviewer } = line.payload;
    return { type: 'configured', turn, autoReview: (reviewer ?? 'user') !== 'user' };
  }
  const { payload } = line;
  const at = Date.parse(line.timestamp) || 0;
  switch (payload.type) {
    case 'task_started':
      return { type: 'started', turn: payload.turn_id };
    case 'item_completed':
      return payload.item.type === 'Plan' ? { type: 'planned', turn: payload.turn_id } : { type: 'compacted' };
    case 'context_compacted':
      return { type: 'compacted' };
    case 'turn_aborted':
      return { type: 'ended', turn: payload.turn_id, outcome: { state: 'interrupted' }, at };
    case 'task_complete': {
      const reason = payload.error && failureOf(payload.error.codex_error_info);
      if (reason) return { type: 'ended', turn: payload.turn_id, outcome: { state: 'failed', reason }, at };
      const isEmpty = payload.last_agent_message === null && payload.time_to_first_token_ms === undefined;
      return {
        type: 'ended',
        turn: payload.turn_id,
        outcome: { state: 'completed' },
        at,
        ...(isEmpty && { empty: true }),
      };
    }
    case 'function_call':
    case 'custom_tool_call': {
      const command = parseJson(shellCall, payload.arguments ?? '')?.cmd;
      return { type: 'called', call: payload.call_id, key: command && keyOf(command) };
    }
    default:
      return { type: 'returned', call: payload.call_id, at, ran: RAN.test(payload.output) };
  }
}

/** The turn that was open at `at`, if the rollout has it yet. */
export function currentTurn(events: RolloutEvent[], at: number): string | undefined {
  const last = events.findLast(({ type }) => type === 'started' || type === 'ended');
  if (last?.type === 'ended') return last.at >= at ? last.turn : undefined;
  // A turn that Codex was killed in has no end.
  return last?.type === 'started' && at - timeOf(last.turn) < STARTUP_MS ? last.turn : undefined;
}

/** Rollouts are filed as `<home>/sessions/YYYY/MM/DD/<name>`. */
export const homeOfRollout = (file: string): string => join(file, '../../../../..');

/** Drops what comes before a turn, because a resumed or forked thread's file begins with old turns. */
export function fromTurn(events: RolloutEvent[], turn: string | undefined): RolloutEvent[] {
  const first = events.findIndex((event) => 'turn' in event && event.turn === turn);
  return first < 0 ? [] : events.slice(first);
}
