// A transcript has one JSON line for each message, Gemini CLI's own notices included. A reply that calls tools is
// written again when those calls are over. The format is internal to Gemini CLI.
import { failureOfStatus, type Outcome, parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import {
  type Change,
  type Event,
  keyOfCommand,
  LOOP_KEY,
  MAIN_AGENT,
  type OnCommand,
  SUBAGENT_KEY,
  time,
} from './events.ts';

const Call = z.object({
  name: z.string(),
  status: z.string(),
  timestamp: z.optional(time),
  args: z.optional(z.object({ command: z.optional(z.unknown()) })),
  result: z.optional(z.unknown()),
});
const Line = z.union([
  z.object({ type: z.string(), timestamp: time, content: z.unknown(), toolCalls: z.optional(z.array(Call)) }),
  z.object({ kind: z.literal('subagent'), startTime: time }),
  z.object({ $rewindTo: z.string() }),
]);
type Call = z.infer<typeof Call>;

const COMPLETED: Outcome = { state: 'completed' };
const INTERRUPTED: Outcome = { state: 'interrupted' };
const FAILED: Outcome = { state: 'failed', reason: 'error' };

/** The type of the dialog in which each tool asks. Other tools use `info`. */
const KEYS = new Map([
  ['replace', 'edit'],
  ['write_file', 'edit'],
  ['ask_user', 'ask_user'],
  ['exit_plan_mode', 'exit_plan_mode'],
  ['invoke_agent', SUBAGENT_KEY],
]);

function keyOf({ name, args }: Call, onCommand: OnCommand): string {
  if (name !== 'run_shell_command' || typeof args?.command !== 'string') {
    return KEYS.get(name) ?? (name.startsWith('mcp_') ? 'mcp' : 'info');
  }
  onCommand(args.command);
  return keyOfCommand(args.command);
}

/** Whether the user ended the turn: by Esc, or by refusing every call. If one was allowed, the turn goes on. */
function endsTurn(calls: Call[]): boolean {
  const declinable = calls.filter(({ name }) => name !== 'update_topic');
  const reasons = declinable.flatMap(({ status, result }) => (status === 'cancelled' ? JSON.stringify(result) : []));
  const says = (words: string) => reasons.some((reason) => reason?.includes(words));
  if (reasons.length > 0 && reasons.length === declinable.length) return true;
  // The second reason is also given to the calls that were queued behind a refused one.
  return says('Operation cancelled by user') || (says('User cancelled operation') && !says('User denied execution'));
}

function readCalls(calls: Call[], at: number, agent: string, onCommand: OnCommand): Event[] {
  const open = calls.filter(({ status }) => status === 'scheduled');
  if (open.length > 0) return [{ type: 'called', at, agent, keys: open.map((call) => keyOf(call, onCommand)) }];
  const returned: Event = { type: 'returned', at: calls.at(-1)?.timestamp ?? at, agent };
  // A notice says so too, but later, and not at all once one call of the reply has ended.
  const isInterrupt = agent === MAIN_AGENT && endsTurn(calls);
  return isInterrupt ? [{ type: 'ended', at, outcome: INTERRUPTED }, returned] : [returned];
}

function readApiError(text: string): Outcome {
  // For a 429, Gemini CLI may leave out the status, but it adds advice about the quota.
  if (/\]\n(Please wait and try again later|Possible quota limitations)/.test(text)) {
    return { state: 'failed', reason: 'rate_limit' };
  }
  // Google refuses a wrong key with a 400.
  if (text.includes('API_KEY_INVALID')) return { state: 'failed', reason: 'auth' };
  return { state: 'failed', reason: failureOfStatus(Number(/"code\\*": ?(\d{3})/.exec(text)?.[1])) };
}

const GAVE_UP = /^(The session has reached the maximum number of turns|Sending this message \(|A potential loop was)/;

/** No hook can start once the working folder has been removed. The notice of each failure then stands for that hook. */
const FAILED_HOOK = /^Hook\(s\) \[.*\bdirigo\b.*\] failed for event (\w+)/;
const HOOKS = new Map<unknown, Change>([
  ['BeforeAgent', { type: 'began' }],
  ['Notification', { type: 'asked', dialog: 'permission', key: 'info' }],
  ['AfterAgent', { type: 'stopping' }],
]);

/** Notices have no field but their level, so Gemini CLI's fixed English words tell them apart. */
function readNotice(level: string, text: string): Change | undefined {
  if (level === 'error') {
    if (text.startsWith('[API Error')) return { type: 'ended', outcome: readApiError(text) };
    // Any other error may be one that leaves the turn running, such as an MCP server's.
    return { type: text.startsWith('Failed to compress') ? 'compressed' : 'replied', outcome: FAILED };
  }
  if (/^(Request cancelled|User cancelled the request)\.$/.test(text)) return { type: 'ended', outcome: INTERRUPTED };
  if (GAVE_UP.test(text)) return { type: 'ended', outcome: FAILED };
  if (/^Agent execution (blocked|stopped)/.test(text)) return { type: 'blocked' };
  if (text.startsWith('Loop detection has been disabled')) return { type: 'ran', key: LOOP_KEY };
  return text === '' ? { type: 'compressed', outcome: COMPLETED } : HOOKS.get(FAILED_HOOK.exec(text)?.[1]);
}

/** Gives the events of one line of an agent's transcript. `now` stands in for the time of a line that has none. */
export function readLine(json: string, agent: string, now: number, onCommand: OnCommand): Event[] {
  const line = parseJson(Line, json);
  if (!line) return [];
  if ('kind' in line) return [{ type: 'ran', at: line.startTime, key: SUBAGENT_KEY }];
  if ('$rewindTo' in line) return agent === MAIN_AGENT ? [{ type: 'rewound', at: now }] : [];
  const { type, timestamp: at, content, toolCalls } = line;
  if (toolCalls?.length) return readCalls(toolCalls, at, agent, onCommand);
  if (type === 'user') {
    const parts = JSON.stringify(content) ?? '';
    // This carries the calls' results to the model, and so stands in for a line of calls that was too long to read.
    if (parts.startsWith('[{"functionResponse"')) return [{ type: 'returned', at, agent }];
    return agent === MAIN_AGENT && parts.startsWith('[{"text":"System: Potential loop')
      ? [{ type: 'looping', at }]
      : [];
  }
  // A reply whose content is a list was made up by Gemini CLI, to keep the history well formed.
  if (agent !== MAIN_AGENT || typeof content !== 'string') return [];
  if (type === 'gemini') return content ? [{ type: 'replied', at, outcome: COMPLETED }] : [];
  const change = readNotice(type, content);
  return change ? [{ ...change, at }] : [];
}

export const isMessage = (json: string): boolean => 'type' in (parseJson(Line, json) ?? {});
