import { type Dialog, type Failure, failureOfStatus, type Outcome, parseJson } from '@dirigo/reporter';
import { steady } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { PROMPT_LEAD_MS } from './timing.ts';

export type Change =
  /** A session was opened in the tab. `home` is Copilot's own folder. */
  | { type: 'joined'; home: string }
  | { type: 'left' }
  /** Copilot's own flag for the session. It is also set between chained turns, and while a shell runs in the background. */
  | { type: 'working'; working: boolean }
  /** A prompt went to the user's own hooks. Copilot records it only after them, even if it was interrupted meanwhile. */
  | { type: 'submitted' }
  /** One of those hooks refused the prompt, or answered it in the model's place. */
  | { type: 'intercepted'; isAnswered: boolean }
  | { type: 'began'; by: 'hook' | 'file'; turn: 'prompt' | 'compaction'; callsModel?: boolean }
  /** The model's reply is whole. It is the turn's answer if it calls no tool. */
  | { type: 'replied'; isAnswer: boolean }
  /** A call to the model is over, with its tools. */
  | { type: 'call-ended' }
  | { type: 'ended'; by: 'hook' | 'file'; outcome: Outcome }
  | { type: 'compacted'; outcome: Outcome }
  | { type: 'agent-began'; agent: string }
  | { type: 'agent-ended'; agent: string; cancelled: boolean }
  /** Copilot needs an answer, which a rule or a model may still give in the user's place. */
  | { type: 'asked'; id: string; dialog: Dialog; agent?: string }
  /** A dialog is on the screen. The hook does not say for which request. */
  | { type: 'notified'; dialog: Dialog }
  /** A request or a tool call is over. */
  | { type: 'answered'; id: string; refused?: boolean; leftShell?: boolean }
  /** Whether the session still works is no longer known. */
  | { type: 'lost' };

/** `at` is a `steady` time. */
export type Event = Change & { session: string; at: number };

export const COMPLETED: Outcome = { state: 'completed' };
export const INTERRUPTED: Outcome = { state: 'interrupted' };

/** A field of another type is read as missing, so that one change of Copilot's does not lose the whole event. */
const loose = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const [text, flag] = [loose(z.string()), loose(z.boolean())];

/** It becomes the name of a folder. */
export const sessionId = z.string().check(z.regex(/^[\w-]{1,128}$/));

const hookSchema = z.object({
  sessionId,
  timestamp: z.number(),
  agentId: text,
  initialPrompt: text,
  notification_type: text,
  trigger: text,
  stopReason: text,
});
type Hook = z.infer<typeof hookSchema>;

const DIALOG_OF_NOTIFICATION = new Map<unknown, Dialog>([
  ['permission_prompt', 'permission'],
  ['elicitation_dialog', 'question'],
]);

function changeOfHook(name: string, hook: Hook): Change | undefined {
  const dialog = DIALOG_OF_NOTIFICATION.get(hook.notification_type);
  if (name === 'notification' && dialog) return { type: 'notified', dialog };
  if (name === 'sessionStart' && hook.initialPrompt) return { type: 'began', by: 'hook', turn: 'prompt' };
  if (name === 'preCompact' && hook.trigger === 'manual') return { type: 'began', by: 'hook', turn: 'compaction' };
  if (name === 'agentStop' && hook.stopReason === 'end_turn') return { type: 'ended', by: 'hook', outcome: COMPLETED };
  return undefined;
}

/** Reads the payload of the hook `name`. A subagent's is left out, because it names a session that has no file. */
export function readHook(name: string, payload: string): { session: string; at: number; change?: Change } | undefined {
  const hook = parseJson(hookSchema, payload);
  if (!hook || hook.agentId) return undefined;
  const lead = name === 'sessionStart' && hook.initialPrompt ? PROMPT_LEAD_MS : 0;
  return { session: hook.sessionId, at: steady(hook.timestamp) - lead, change: changeOfHook(name, hook) };
}

const lineSchema = z.object({
  type: z.string(),
  timestamp: z.pipe(z.pipe(z.string(), z.transform(Date.parse)), z.number()),
  agentId: text,
  data: z.object({
    requestId: text,
    toolCallId: text,
    toolName: text,
    toolRequests: loose(z.array(z.unknown())),
    phase: text,
    hookType: text,
    input: loose(z.object({ notificationType: text })),
    output: loose(z.object({ decision: text, handled: flag })),
    result: loose(z.object({ kind: text })),
    errorType: text,
    statusCode: loose(z.number()),
    reason: text,
    trigger: text,
    outcome: text,
    success: flag,
    cancelled: flag,
    shellExecution: loose(z.object({})),
    toolTelemetry: loose(z.object({ properties: loose(z.object({ executionMode: text })) })),
  }),
});
type Line = z.infer<typeof lineSchema>;

const FAILURES = new Map<unknown, Failure>([
  ['authentication', 'auth'],
  ['authorization', 'auth'],
  ['rate_limit', 'rate_limit'],
  ['quota', 'rate_limit'],
]);
const DIALOG_OF_TOOL = new Map<unknown, Dialog>([
  ['ask_user', 'question'],
  ['exit_plan_mode', 'plan'],
]);

const failed = ({ errorType, statusCode }: Line['data']): Outcome => ({
  state: 'failed',
  reason: FAILURES.get(errorType) ?? failureOfStatus(statusCode),
});

/** The lines that the main agent and its subagents write alike. */
function changeOfDialog({ type, data, agentId: agent }: Line): Change | undefined {
  const { requestId = '', toolCallId = '' } = data;
  const dialog = DIALOG_OF_TOOL.get(data.toolName);
  if (type === 'permission.requested') return { type: 'asked', id: requestId, dialog: 'permission', agent };
  // In Copilot's sandbox the hook itself cannot reach the follower.
  const shown = type === 'hook.start' && DIALOG_OF_NOTIFICATION.get(data.input?.notificationType);
  if (shown) return { type: 'notified', dialog: shown };
  if (type === 'permission.completed') {
    return { type: 'answered', id: requestId, refused: data.result?.kind === 'cancelled' };
  }
  if (type === 'tool.execution_start' && dialog) return { type: 'asked', id: toolCallId, dialog, agent };
  if (type !== 'tool.execution_complete') return undefined;
  // A shell tool that succeeds with no exit code has left its command running.
  const leftShell = data.success && data.toolTelemetry?.properties?.executionMode && !data.shellExecution;
  return { type: 'answered', id: toolCallId, refused: !data.success, ...(leftShell && { leftShell }) };
}

function changeOfSubagent({ type, data }: Line, agent: string): Change | undefined {
  // A subagent that has finished can be sent another message.
  if (type === 'subagent.started' || type === 'user.message') return { type: 'agent-began', agent };
  const isEnd = type === 'subagent.completed' || type === 'subagent.failed';
  return isEnd ? { type: 'agent-ended', agent, cancelled: data.cancelled ?? false } : undefined;
}

function changeOfTurn({ type, data }: Line): Change | undefined {
  const ended = (outcome: Outcome): Change => ({ type: 'ended', by: 'file', outcome });
  switch (type) {
    case 'user.message':
      return { type: 'began', by: 'file', turn: 'prompt' };
    // Copilot's "turn" is one call to the model. One that answers a subagent or a shell has no message before it.
    case 'assistant.turn_start':
      return { type: 'began', by: 'file', turn: 'prompt', callsModel: true };
    case 'assistant.message':
      return { type: 'replied', isAnswer: data.toolRequests?.length === 0 && data.phase !== 'commentary' };
    case 'assistant.turn_end':
      return { type: 'call-ended' };
    case 'hook.start':
      return data.hookType === 'userPromptSubmitted' ? { type: 'submitted' } : undefined;
    // This line comes once all hooks of a type have run, and says if one objected.
    case 'hook.end': {
      const isBlocked = data.output?.decision === 'block';
      if (data.hookType === 'agentStop') return isBlocked ? undefined : ended(COMPLETED);
      const isIntercepted = data.hookType === 'userPromptSubmitted' && (isBlocked || data.output?.handled);
      return isIntercepted ? { type: 'intercepted', isAnswered: !isBlocked } : undefined;
    }
    case 'abort':
      return ended(data.reason === 'autopilot_credit_limit' ? { state: 'failed', reason: 'rate_limit' } : INTERRUPTED);
    case 'session.error':
      return ended(failed(data));
    // An automatic compaction runs in the background, and keeps nobody waiting.
    case 'session.compaction_start':
      return data.trigger === 'manual' ? { type: 'began', by: 'file', turn: 'compaction' } : undefined;
    case 'session.compaction_complete':
      if (data.outcome === 'cancelled') return { type: 'compacted', outcome: INTERRUPTED };
      return { type: 'compacted', outcome: data.success ? COMPLETED : failed(data) };
  }
  return undefined;
}

/** Reads one line of a session's `events.jsonl`. Most lines change nothing, and one in another format gives `undefined`. */
export function readLine(json: string): { at: number; change?: Change } | undefined {
  const line = parseJson(lineSchema, json);
  if (!line) return undefined;
  const change = changeOfDialog(line) ?? (line.agentId ? changeOfSubagent(line, line.agentId) : changeOfTurn(line));
  return { at: steady(line.timestamp), change };
}
