import type { Dialog, Failure } from '@dirigo/reporter';
import * as z from 'zod/mini';

/** The fold's input. It comes from the hook module, or from the command hooks' follower. */
export type Event =
  /** `panel`: a settings panel is open, and Claude Code does not report the work behind it. */
  | { type: 'status'; status: 'busy' | 'idle' | 'panel' | Exclude<Dialog, 'plan'> }
  | { type: 'turn.start'; agent?: string }
  | { type: 'turn.complete'; agent?: string; reason: z.infer<typeof turnSchema>['reason'] }
  /** Why the turn is about to fail. */
  | { type: 'failure'; reason: Failure }
  /** The next permission dialog is for a plan. */
  | { type: 'plan' }
  /** A tool call ended in an error. At a dialog that is a refusal, which may or may not end the turn. */
  | { type: 'refused' }
  /** The turn ends with no answer, after a refusal or because one of the user's hooks stopped it. */
  | { type: 'denied' }
  /** A slash command other than `/compact`. Unless it starts a turn, the agent is not working. */
  | { type: 'command' }
  /** The menu that follows a usage limit is about to open, or has closed. Claude Code reports it as a panel. */
  | { type: 'limit-menu'; open: boolean }
  /** Auto mode's review of a call has begun, or has settled it. Its dialogs about a gateway are reported as panels too. */
  | { type: 'review'; open: boolean }
  /** Work outside a turn, such as `/compact` or a refused prompt, has ended this way. */
  | { type: 'ended'; outcome: 'completed' | 'interrupted' | 'failed' }
  | { type: 'reset' };

export const turnSchema = z.object({
  agentId: z.optional(z.string()),
  reason: z.catch(z.enum(['answer', 'aborted', 'refusal', 'error']), 'error'),
});

/** The module's `session.state`, and the same two fields of `sessions/<pid>.json`. */
export const stateSchema = z.object({
  status: z.enum(['busy', 'waiting', 'idle', 'shell']),
  waitingFor: z.optional(z.string()),
});

export function statusOf({ status, waitingFor }: z.infer<typeof stateSchema>): Extract<Event, { type: 'status' }> {
  if (status !== 'waiting') return { type: 'status', status: status === 'busy' ? 'busy' : 'idle' };
  if (waitingFor === 'dialog open') return { type: 'status', status: 'panel' };
  return { type: 'status', status: waitingFor === 'input needed' ? 'question' : 'permission' };
}

const AUTH_ERRORS = ['authentication_failed', 'oauth_org_not_allowed', 'cloud_credential_error'];

/** Reads the `error` of a StopFailure hook. */
export function failureOf(error = ''): Event {
  if (AUTH_ERRORS.includes(error)) return { type: 'failure', reason: 'auth' };
  return { type: 'failure', reason: error === 'rate_limit' ? error : 'error' };
}

/** One row of the conversation, as the module reads it. */
export interface Row {
  text: string;
  toolResults?: { isError: boolean }[];
}

const DENIED = '[Request interrupted by user for tool use]';

/**
 * Reads the last row of a turn that Claude Code calls answered. A turn that ends on a tool's result had an empty answer
 * if its stop hooks ran, and was otherwise stopped by a hook around that tool.
 */
export const denialIn = (row: Row | undefined, ranStopHooks: boolean): Event | undefined =>
  row?.text === DENIED || (row?.toolResults?.length && !ranStopHooks) ? { type: 'denied' } : undefined;

export const refusalIn = (row?: Row): Event | undefined =>
  row?.text === DENIED || row?.toolResults?.some(({ isError }) => isError) ? { type: 'refused' } : undefined;

/** The tool whose permission dialog shows a plan. */
export const PLAN_TOOL = 'ExitPlanMode';

/** The slash command that Claude Code runs by itself at a usage limit. */
export const LIMIT_COMMAND = 'rate-limit-options';

/** A command hook's stdin. */
export const hookSchema = z.object({
  hook_event_name: z.enum(['SessionStart', 'PermissionRequest', 'Stop', 'StopFailure']),
  agent_id: z.optional(z.string()),
  tool_name: z.optional(z.string()),
  error: z.optional(z.string()),
  source: z.optional(z.string()),
});

export function eventsOfHook(hook: z.infer<typeof hookSchema>): Event[] {
  const agent = hook.agent_id;
  switch (hook.hook_event_name) {
    case 'SessionStart':
      return hook.source === 'compact' && !agent ? [{ type: 'ended', outcome: 'completed' }] : [];
    case 'PermissionRequest':
      return hook.tool_name === PLAN_TOOL ? [{ type: 'plan' }] : [];
    case 'Stop':
      return [{ type: 'turn.complete', agent, reason: 'answer' }];
    case 'StopFailure':
      return agent ? [] : [failureOf(hook.error), { type: 'turn.complete', reason: 'error' }];
  }
}
