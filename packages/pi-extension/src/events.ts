// What is read from pi's extension events, which `dist/core/extensions/types.d.ts` in its package describes.
import { type Dialog, failureOfStatus, type Outcome } from '@dirigo/reporter';

export type Event =
  | { type: 'started' | 'requested' | 'compacting' | 'shell' | 'closed' | 'reset' }
  /** A response of the model has ended. A later one replaces its outcome, as a retry does. */
  | { type: 'responded'; outcome: Outcome; retryable: boolean }
  /** No retry, compaction or queued message follows. `dropped` says that pi had set the last response aside. */
  | { type: 'settled'; aborted: boolean; dropped?: boolean }
  | { type: 'shell-ended'; outcome: Outcome }
  | { type: 'compacted'; outcome?: Outcome }
  | { type: 'tool'; builtIn: boolean }
  /** pi does not say what a list of choices is for, so that dialog has no `reason`. */
  | { type: 'opened'; reason?: Dialog }
  | { type: 'subagent'; id: number; working: boolean }
  /** Whether `pi-subagents` has runs at work for this session. */
  | { type: 'background'; working: boolean };

interface Message {
  role: string;
  stopReason?: string;
  errorMessage?: string;
}

/** The fields that are read, from all events together. */
export interface Payload {
  message?: Message;
  errorMessage?: string;
  aborted?: boolean;
  reason?: string;
  kind?: string;
  toolName?: string;
  preparation?: { userWantsSummary?: boolean };
  signal?: AbortSignal;
}

export interface Session {
  getLeafEntry(): { id: string; type: string; message?: { role: string; cancelled?: boolean } } | undefined;
}

export interface Context {
  mode: string;
  sessionManager: Session;
  isIdle(): boolean;
}

const BUILT_IN_TOOLS = 'bash powershell read edit write grep find ls'.split(' ');

/** pi keeps no status of a failed request, but starts its message with it: `429 …` or `Provider (429): …`. */
const statusOf = (message = '') => Number(/^(?:[^(]*\()?([45]\d\d)\b/.exec(message)?.[1]);
const failureOf = (message?: string): Outcome => ({ state: 'failed', reason: failureOfStatus(statusOf(message)) });

/** These two statuses are how providers refuse a context that is too long. pi answers that with a compaction. */
const isRetryable = ({ stopReason, errorMessage }: Message) =>
  stopReason === 'error' && ![400, 413].includes(statusOf(errorMessage));

function outcomeOf({ stopReason, errorMessage }: Message): Outcome {
  if (stopReason === 'aborted') return { state: 'interrupted' };
  // pi shows an answer that the token limit cut off as an error, and `pi -p` exits with 1.
  return stopReason === 'error' || stopReason === 'length' ? failureOf(errorMessage) : { state: 'completed' };
}

export const READERS: Record<string, (payload: Payload, context: Context) => Event | undefined> = {
  agent_start: () => ({ type: 'started' }),
  turn_start: () => ({ type: 'requested' }),
  message_end: ({ message }) =>
    message?.role === 'assistant'
      ? { type: 'responded', outcome: outcomeOf(message), retryable: isRetryable(message) }
      : undefined,
  tool_execution_start: ({ toolName = '' }) => ({ type: 'tool', builtIn: BUILT_IN_TOOLS.includes(toolName) }),
  agent_settled: ({ aborted = false }, { sessionManager }) => ({
    type: 'settled',
    aborted,
    dropped: sessionManager.getLeafEntry()?.type === 'context_edit',
  }),
  ui_prompt_start: ({ kind }) => ({
    type: 'opened',
    reason: kind === 'select' ? undefined : kind === 'confirm' ? 'permission' : 'question',
  }),
  ui_prompt_end: () => ({ type: 'closed' }),
  session_before_compact: () => ({ type: 'compacting' }),
  // An automatic compaction that works is part of a turn, and has no outcome of its own.
  session_compact: ({ reason }) => ({
    type: 'compacted',
    outcome: reason === 'manual' ? { state: 'completed' } : undefined,
  }),
  session_compact_failed: ({ aborted, errorMessage }) => ({
    type: 'compacted',
    outcome: aborted ? { state: 'interrupted' } : failureOf(errorMessage),
  }),
};
