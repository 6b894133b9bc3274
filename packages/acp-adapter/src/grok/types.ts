import type { ContentBlock, PermissionOption, ToolCall, ToolCallUpdate } from '@agentclientprotocol/sdk';
import type { Reason, State } from '@dirigo/protocol';
import type { GrokError } from './error.ts';

export interface Model {
  id: string;
  name: string;
  contextTokens?: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  totalTokens: number;
  cachedReadTokens: number;
  reasoningTokens: number;
}

/** How a turn ended. A prompt that was dropped before it was sent is `interrupted`, with no model and no usage. */
export type TurnOutcome = { model?: string; usage?: Usage } & (
  | { state: 'completed' | 'interrupted' }
  | { state: 'failed'; error: GrokError }
);

export type GrokEvent =
  /** A piece of the answer, or of the reasoning, as it streams. */
  | { type: 'text_delta' | 'thought_delta'; text: string }
  /** The deltas since the last such event, joined. It comes before a tool call, a retry or the outcome. */
  | { type: 'text' | 'thought'; text: string }
  /** A tool call, or a change to one. `call` has all that is known of it so far. */
  | { type: 'tool_call' | 'tool_update'; call: ToolCall }
  | { type: 'subagent'; id: string; status: string; description?: string }
  | { type: 'retry'; attempt: number; maxAttempts: number; kind: GrokError['kind']; message: string }
  | { type: 'model'; model: string }
  /** There is one for each prompt, in order, and one for each turn that Grok started by itself. */
  | { type: 'outcome'; outcome: TurnOutcome; prompted: boolean }
  /** No `state` means that there is nothing to show. */
  | { type: 'activity'; state?: State; reason?: Reason }
  /** A callback threw, or the session ended without `close()`. */
  | { type: 'error'; error: GrokError };

export interface PermissionRequest {
  toolCall: ToolCallUpdate;
  /** Choose by `kind`: the set and its order vary. */
  options: PermissionOption[];
}

export interface QuestionRequest {
  questions: { question: string; options: { label: string; description?: string }[]; multiSelect: boolean }[];
}

export interface PlanRequest {
  /** Absent when Grok wrote no plan file. */
  plan?: string;
}

/** `cancelled` keeps Grok planning. It passes `feedback` to the model only when there is a plan. */
export type PlanAnswer = { outcome: 'approved' | 'abandoned' } | { outcome: 'cancelled'; feedback?: string };

/** Returning `undefined`, or throwing, cancels the request. `signal` aborts when the answer is no longer wanted. */
export type Callback<Request, Answer> = (
  request: Request & { signal: AbortSignal },
) => Answer | undefined | Promise<Answer | undefined>;

export interface GrokOptions {
  /** The project's folder. The default is the working directory of this process. */
  cwd?: string;
  /** The id of a session to continue. Nothing is replayed. */
  resume?: string;
  /** Text to append to a new session's system prompt. A resumed session keeps the rules that it began with. */
  rules?: string;
  model?: string;
  /** The default is `grok agent --no-leader stdio`. */
  command?: readonly [string, ...string[]];
  /** Grok's environment variables. The default is those of this process. */
  env?: Record<string, string | undefined>;
  /** Returns one of the request's options. */
  onPermission?: Callback<PermissionRequest, PermissionOption>;
  /** Returns the chosen labels, by each question's text. */
  onQuestion?: Callback<QuestionRequest, Record<string, string[]>>;
  onPlan?: Callback<PlanRequest, PlanAnswer>;
}

/** One conversation, in one Grok process. Every promise rejects with a {@link GrokError}. */
export interface GrokSession {
  /** The model in use, once the session has started. */
  readonly model: string | undefined;
  /** Starts the session, once, and returns its id. Methods that need the session call it themselves. */
  start(): Promise<string>;
  /** Runs a turn, after those already asked for. Rejects when the turn fails. */
  prompt(content: string | ContentBlock[]): Promise<Exclude<TurnOutcome, { state: 'failed' }>>;
  /** Stops the running turn, cancels open requests, and drops every prompt that was not yet sent. */
  interrupt(): void;
  /** Yields every event from this call on, in order, until the session ends. */
  events(): AsyncIterableIterator<GrokEvent>;
  /** Lists the models without opening a session. The list may be empty when Grok is signed out. */
  models(): Promise<Model[]>;
  /** Switches the model. A prompt that is not yet sent waits for the switch. */
  setModel(id: string): Promise<void>;
  /** Returns the session's token totals. */
  usage(): Promise<Usage>;
  /** Interrupts, and resolves once the process has exited. Never rejects. */
  close(): Promise<void>;
}
