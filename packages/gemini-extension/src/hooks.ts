import { dirname, join } from 'node:path';
import { type Dialog, parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { type Change, type Event, keyOfCommand, type OnCommand, time } from './events.ts';

const text = z.optional(z.string());
const Hook = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  transcript_path: text,
  timestamp: time,
  source: text,
  notification_type: text,
  details: z.optional(z.object({ type: text, command: text })),
});
const DIALOGS = new Map<unknown, Dialog>([
  ['ask_user', 'question'],
  ['exit_plan_mode', 'plan'],
]);

function changeOf(hook: z.infer<typeof Hook>, onCommand: OnCommand): Change | undefined {
  switch (hook.hook_event_name) {
    case 'SessionStart':
      return hook.source === 'clear' ? { type: 'reset' } : undefined;
    case 'BeforeAgent':
      return { type: 'began' };
    case 'PreCompress':
      return { type: 'began', compressing: true };
    case 'Notification': {
      if (hook.notification_type !== 'ToolPermission') return undefined;
      const { type = 'info', command } = hook.details ?? {};
      if (command) onCommand(command);
      return { type: 'asked', dialog: DIALOGS.get(type) ?? 'permission', key: command ? keyOfCommand(command) : type };
    }
    case 'AfterAgent':
      return { type: 'stopping' };
  }
  return undefined;
}

/** Gives the events of a hook's payload. Each hook names the transcript, because `/resume` changes it unannounced. */
export function readHook(payload: string, onCommand: OnCommand): Event[] | undefined {
  const hook = parseJson(Hook, payload);
  if (!hook) return undefined;
  const { transcript_path: transcript, session_id: session, timestamp: at } = hook;
  const change = changeOf(hook, onCommand);
  const events: Event[] = change ? [{ ...change, at }] : [];
  return transcript
    ? [{ type: 'located', at, transcript, subagents: join(dirname(transcript), session) }, ...events]
    : events;
}
