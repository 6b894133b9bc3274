import { type Failure, type Outcome, parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { type Change, COMPLETED, cancelled, type Event, text, time } from './events.ts';

const hookPayload = z.object({
  hookEventName: z.string(),
  sessionId: z.string(),
  timestamp: time,
  promptId: z.optional(z.string()),
  permissionMode: text,
  notificationType: text,
  message: text,
  reason: text,
  error: text,
});
const FAILURES = new Map<unknown, Failure>([
  ['authentication_failed', 'auth'],
  ['rate_limit', 'rate_limit'],
]);

function changeOfHook(hook: z.infer<typeof hookPayload>): Change | undefined {
  const [prompt, reviewed] = [hook.promptId, hook.permissionMode === 'auto'];
  const ended = (outcome?: Outcome): Change => ({ type: 'ended', only: ['hooks'], prompt, outcome });
  switch (hook.hookEventName) {
    case 'session_start':
      return { type: 'hooked' };
    case 'pre_compact':
      return { type: 'working', by: 'compaction' };
    case 'user_prompt_submit':
      return { type: 'working', by: 'hooks', prompt };
    case 'notification':
      if (hook.notificationType === 'elicitation_dialog') return { type: 'notified', dialog: 'question', reviewed };
      // A minute later, this is the only hook to follow a Ctrl+C before the first token.
      if (hook.notificationType === 'idle_prompt') return ended();
      if (hook.notificationType !== 'permission_prompt') return undefined;
      return { type: 'notified', dialog: hook.message?.startsWith('Plan') ? 'plan' : 'permission', reviewed };
    case 'stop':
      return ended(hook.reason === 'end_turn' ? COMPLETED : undefined);
    case 'stop_failure':
      return ended({ state: 'failed', reason: FAILURES.get(hook.error) ?? 'error' });
    case 'stop_cancelled':
      return ended(cancelled(hook.reason));
  }
  return undefined;
}

export function readHook(payload: string): Event | undefined {
  const hook = parseJson(hookPayload, payload);
  const change = hook && changeOfHook(hook);
  return change && { ...change, session: hook.sessionId, at: hook.timestamp };
}
