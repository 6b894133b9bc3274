import type { ToolCall } from '@agentclientprotocol/sdk';
import { MAX_ENTRIES } from '../facts.ts';
import type { GrokEvent } from './types.ts';
import type { Update } from './wire.ts';

export interface Transcript {
  add(update: Update): void;
  /** Emits the text and the thought that have streamed since the last flush. */
  flush(): void;
}

/** Turns one session's updates into events. */
export function createTranscript(emit: (event: GrokEvent) => void): Transcript {
  const pieces = new Map<'text' | 'thought', string>();
  const calls = new Map<string, ToolCall>();

  function flush(): void {
    for (const [type, text] of pieces) emit({ type, text });
    pieces.clear();
  }

  function add(update: Update): void {
    switch (update.sessionUpdate) {
      case 'agent_message_chunk':
      case 'agent_thought_chunk': {
        const type = update.sessionUpdate === 'agent_message_chunk' ? 'text' : 'thought';
        const { text } = update.content;
        if (!text) break;
        pieces.set(type, (pieces.get(type) ?? '') + text);
        emit({ type: `${type}_delta`, text });
        break;
      }
      case 'tool_call':
      case 'tool_call_update': {
        const { sessionUpdate, toolCallId, ...fields } = update;
        // In an update, null means unchanged.
        const changes = Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
        const call: ToolCall = { toolCallId, title: '', status: 'pending', ...calls.get(toolCallId), ...changes };
        if (call.status === 'completed' || call.status === 'failed') calls.delete(toolCallId);
        else calls.set(toolCallId, call);
        // A cancelled call may never get a final status.
        if (calls.size > MAX_ENTRIES) calls.delete(calls.keys().next().value as string);
        if (sessionUpdate === 'tool_call') flush();
        emit({ type: sessionUpdate === 'tool_call' ? 'tool_call' : 'tool_update', call });
        break;
      }
      case 'subagent_spawned':
      case 'subagent_finished': {
        const { child_session_id: id, description, status = 'running' } = update;
        emit({ type: 'subagent', id, status, description });
        break;
      }
      case 'retry_state': {
        const { attempt, max_retries: maxAttempts, error_type: cause, reason: message = '' } = update;
        const kind = cause === 'rate_limited' ? 'rate_limit' : cause === 'auth' ? 'auth' : 'other';
        // The next attempt starts its answer from the beginning.
        flush();
        emit({ type: 'retry', attempt, maxAttempts, kind, message });
        break;
      }
      case 'turn_completed':
        flush();
        break;
    }
  }

  return { add, flush };
}
