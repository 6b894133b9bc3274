import { createHash } from 'node:crypto';
import type { Message } from '@dirigo/follower';
import type { Outcome } from '@dirigo/reporter';
import * as z from 'zod/mini';

/** A conversation, or one of its subagents. The main thread's id is the session's. */
export interface Origin {
  thread: string;
  session: string;
  /** The process that runs its hooks and its tools: the daemon, or else the TUI. */
  host: number;
  /** Its rollout file. */
  file?: string;
}

export type HookEvent = Origin & { turn: string } & (
    | { type: 'prompted' | 'stopped' | 'interrupted' }
    | { type: 'asked'; key: string; dialog: 'permission' | 'question'; at: number }
    | { type: 'used'; key: string }
  );

export type RolloutEvent =
  | { type: 'started' | 'planned'; turn: string }
  | { type: 'compacted' }
  | { type: 'configured'; turn: string; autoReview: boolean }
  /** `empty`: it completed, but the model sent nothing. */
  | { type: 'ended'; turn: string; outcome: Outcome; at: number; empty?: boolean }
  | { type: 'called'; call: string; key?: string }
  /** `ran`: it was a command, and its process started. */
  | { type: 'returned'; call: string; at: number; ran: boolean };

/** What the follower sees for itself. */
type Observation =
  /** A daemon's thread was linked to this tab. A TUI had last opened it at `openedAt`. */
  | (Origin & { type: 'joined'; openedAt?: number; shared?: boolean })
  | { type: 'approved'; thread: string; key: string }
  /** `broken`: lines of its rollout may be missing. `lost`: its turn is over, and no source has the outcome. */
  | { type: 'broken' | 'lost'; thread: string }
  | { type: 'plan-seen' }
  /** The TUI has opened this session. */
  | { type: 'switched'; session: string }
  /** The session has ended, or has moved to another tab. */
  | { type: 'left'; session: string };

export type Event = HookEvent | (RolloutEvent & { thread: string }) | Observation;

const id = z.string().check(z.maxLength(128));

export const hookSchema = z.object({
  hook_event_name: z.enum([
    'SessionStart',
    'UserPromptSubmit',
    'SubagentStart',
    'PreCompact',
    'PreToolUse',
    'PermissionRequest',
    'PostToolUse',
    'PostCompact',
    'SubagentStop',
    'Stop',
    'Interrupt',
    'SessionEnd',
  ]),
  session_id: id,
  agent_id: z.optional(id),
  turn_id: z.optional(id),
  cwd: z.string(),
  transcript_path: z.nullish(z.string()),
  source: z.optional(z.string()),
  tool_name: z.optional(z.string()),
  tool_use_id: z.optional(id),
  // An MCP tool's input can have any shape.
  tool_input: z.catch(z.optional(z.object({ command: z.optional(z.string()) })), undefined),
});

export type Hook = z.infer<typeof hookSchema>;

/** PermissionRequest has no call id, so a call is known by a hash of its command, or else of its tool's name. */
export const keyOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** Gives `undefined` for a hook that belongs to no turn. */
export function eventOf(hook: Hook, { pid: host, at }: Pick<Message, 'pid' | 'at'>): HookEvent | undefined {
  const { hook_event_name: name, session_id: session, turn_id: turn, tool_name: tool = '' } = hook;
  if (!turn) return undefined;
  // SubagentStop names the parent's rollout.
  const file = name === 'SubagentStop' ? undefined : (hook.transcript_path ?? undefined);
  const origin = { thread: hook.agent_id ?? session, session, host, file, turn };
  const isQuestion = tool === 'request_user_input';
  const key = (isQuestion && hook.tool_use_id) || keyOf(hook.tool_input?.command ?? tool);
  switch (name) {
    case 'UserPromptSubmit':
    case 'SubagentStart':
    case 'PreCompact':
      return { type: 'prompted', ...origin };
    case 'PreToolUse':
      return isQuestion ? { type: 'asked', dialog: 'question', key, at, ...origin } : undefined;
    case 'PermissionRequest':
      return { type: 'asked', dialog: 'permission', key, at, ...origin };
    case 'PostToolUse':
      return { type: 'used', key, ...origin };
    case 'Stop':
    case 'SubagentStop':
    case 'PostCompact':
      return { type: 'stopped', ...origin };
    case 'Interrupt':
      return { type: 'interrupted', ...origin };
    default:
      return undefined;
  }
}
