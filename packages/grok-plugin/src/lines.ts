import { type Dialog, failureOfStatus, type Outcome, parseJson } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import {
  type Change,
  COMPLETED,
  cancelled,
  type Event,
  FAILED,
  INTERRUPTED,
  type ReportedBy,
  text,
  time,
} from './events.ts';

const turnRow = z.object({
  ts: time,
  type: z.string(),
  outcome: text,
  cancellation_category: text,
  cancellation_context: z.optional(z.catch(z.object({ reason: text }), {})),
  tool_name: text,
  decision: text,
});
/** Grok writes these for every token, call and reply. Any other line is parsed, so that an unknown format is noticed. */
const UNWANTED_TURN_ROW = /"type":"(phase_changed|tool_started|first_token)"/;
/** These tools are allowed at once, and then wait for the user. */
const DIALOGS = new Map<unknown, Dialog>([
  ['ask_user_question', 'question'],
  ['exit_plan_mode', 'plan'],
]);

function changeOfTurnRow(row: z.infer<typeof turnRow>): Change | undefined {
  const dialog = DIALOGS.get(row.tool_name);
  switch (row.type) {
    case 'mcp_config_resolved':
      return { type: 'loading' };
    case 'turn_started':
    case 'loop_started':
      return { type: 'working', by: 'files' };
    case 'permission_requested':
      return { type: 'requested' };
    case 'permission_resolved':
      if (row.decision === 'allow') return { type: 'resolved', refused: false, opens: dialog };
      return { type: 'resolved', refused: row.decision !== 'followup' };
    case 'tool_completed':
      return dialog && { type: 'answered', dialog };
    case 'turn_ended': {
      // Any other outcome shows nothing. `interrupted` is written on resuming, for a turn that Grok died in.
      const outcomes = {
        completed: COMPLETED,
        error: FAILED,
        cancelled: cancelled(row.cancellation_category ?? row.cancellation_context?.reason),
      };
      return { type: 'ended', outcome: new Map(Object.entries(outcomes)).get(row.outcome ?? '') };
    }
  }
  return undefined;
}

/** Reads a line of a session's `events.jsonl`. */
export function readTurnLine(line: string, session: string): Event | undefined {
  if (UNWANTED_TURN_ROW.test(line)) return undefined;
  const row = parseJson(turnRow, line);
  if (!row) return { type: 'lost', session, at: steady() };
  const change = changeOfTurnRow(row);
  return change && { ...change, session, at: row.ts };
}

const TURNS: ReportedBy[] = ['files', 'hooks', 'shell'];

const updateRow = z.object({
  params: z.object({
    update: z.object({ sessionUpdate: z.string(), child_session_id: text, stop_reason: text }),
    _meta: z.object({ agentTimestampMs: z.number(), cancellationCategory: text }),
  }),
});
const STOPS = new Map<unknown, Outcome>([
  ['end_turn', COMPLETED],
  ['cancelled', INTERRUPTED],
  ['error', FAILED],
]);
/** Quotes in the user's text are escaped, so that text cannot match. */
const WANTED_UPDATE =
  /"sessionUpdate":"(subagent_spawned|subagent_finished|turn_completed|auto_compact_completed)"|"_meta":\{"bash_command":/;

/** Reads a line of a session's `updates.jsonl`. Most are the conversation itself, and are not parsed. */
export function readUpdateLine(line: string, session: string): Event | undefined {
  const params = WANTED_UPDATE.test(line) ? parseJson(updateRow, line)?.params : undefined;
  if (!params) return undefined;
  const { sessionUpdate: kind, child_session_id: child, stop_reason: stop } = params.update;
  const at = steady(params._meta.agentTimestampMs);
  if (kind === 'subagent_spawned' && child) return { type: 'spawned', session: child, at, parent: session };
  if (kind === 'subagent_finished' && child) return { type: 'left', session: child, at };
  // The only message of the user's that is parsed is a `!` command.
  if (kind === 'user_message_chunk') return { type: 'working', session, at, by: 'shell' };
  // This ends a `!` command, and also a turn whose end a later Grok no longer writes to `events.jsonl`.
  if (kind === 'turn_completed') {
    const outcome = params._meta.cancellationCategory === 'action_stationarity' ? FAILED : STOPS.get(stop);
    return { type: 'ended', session, at, only: TURNS, outcome };
  }
  if (kind === 'auto_compact_completed')
    return { type: 'ended', session, at, only: ['compaction'], outcome: COMPLETED };
  return undefined;
}

const logRow = z.object({
  ts: time,
  sid: z.string(),
  msg: z.string(),
  ctx: z.object({
    rewind_disposition: text,
    error_type: text,
    status_code: z.optional(z.nullable(z.number())),
    kind: text,
    prompt_len: z.optional(z.number()),
  }),
});
const WANTED_MESSAGE =
  /"msg":"(shell\.cancel\.|shell\.turn\.action_stationarity_stop|turn\.terminal_failure|prompt\.drain)/;

function changeOfLogRow({ msg, ctx }: z.infer<typeof logRow>): Change | undefined {
  switch (msg) {
    // Ctrl+C before the first token takes the prompt back, and nothing else records it.
    case 'shell.cancel.rewind_decision':
      return ctx.rewind_disposition === 'rewound' ? { type: 'ended', only: TURNS, outcome: INTERRUPTED } : undefined;
    case 'shell.cancel.processing':
      return { type: 'ended', only: ['compaction'], outcome: INTERRUPTED };
    case 'shell.turn.action_stationarity_stop':
      return { type: 'looped' };
    case 'turn.terminal_failure':
      return { type: 'erred', reason: ctx.error_type === 'auth' ? 'auth' : failureOfStatus(ctx.status_code ?? 0) };
    case 'prompt.drain': {
      // The line does not name the command. The only others, `/flush` and `/dream`, are shorter.
      const compacts = ctx.kind === 'command' && (ctx.prompt_len ?? 0) >= '/compact'.length;
      return compacts ? { type: 'working', by: 'compaction' } : undefined;
    }
  }
  return undefined;
}

/** Reads a line of `logs/unified.jsonl`, which all sessions share. */
export function readLogLine(line: string): Event | undefined {
  const row = WANTED_MESSAGE.test(line) ? parseJson(logRow, line) : undefined;
  const change = row && changeOfLogRow(row);
  return change && { ...change, session: row.sid, at: row.ts };
}
