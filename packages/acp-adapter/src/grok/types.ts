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
  /** The pieces since the last whole one, joined. Comes before a tool call, a retry or the outcome. */
  | { type: 'text' | 'thought'; text: string }
  /** A call, and then each change to it, with all that is known so far. */
  | { type: 'tool_call' | 'tool_update'; call: ToolCall }
  | { type: 'subagent'; id: string; status: string; description?: string }
  | { type: 'retry'; attempt: number; maxAttempts: number; kind: GrokError['kind']; message: string }
  | { type: 'model'; model: string }
  /** One for each prompt, in their order, and one for each turn that Grok started by itself. */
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

/** Giving `undefined`, or throwing, cancels the request. `signal` aborts when the answer is no longer wanted. */
export type Callback<Request, Answer> = (
  request: Request & { signal: AbortSignal },
) => Answer | undefined | Promise<Answer | undefined>;

export interface GrokOptions {
  /** The project's folder. By default, this process's. */
  cwd?: string;
  /** The id of a session to continue. Nothing is replayed. */
  resume?: string;
  /** Appended to a new session's system prompt. A resumed one keeps those that it began with. */
  rules?: string;
  model?: string;
  /** By default, `grok agent --no-leader stdio`. */
  command?: readonly [string, ...string[]];
  /** By default, this process's. */
  env?: Record<string, string | undefined>;
  /** Gives one of the request's options. */
  onPermission?: Callback<PermissionRequest, PermissionOption>;
  /** Gives the chosen labels, by each question's text. */
  onQuestion?: Callback<QuestionRequest, Record<string, string[]>>;
  onPlan?: Callback<PlanRequest, PlanAnswer>;
}

/** One conversation, in one Grok process. Every promise rejects with a {@link GrokError}. */
export interface GrokSession {
  /** The model in use, once the session has started. */
  readonly model: string | undefined;
  /** Starts the session, once, and gives its id. Methods that need the session call it themselves. */
  start(): Promise<string>;
  /** Runs a turn, after those already asked for. Rejects when the turn fails. */
  prompt(content: string | ContentBlock[]): Promise<Exclude<TurnOutcome, { state: 'failed' }>>;
  /** Stops the running turn, cancels open requests, and drops every prompt that was not yet sent. */
  interrupt(): void;
  /** All that happens from this call on, in order. Ends with the session. */
  events(): AsyncIterableIterator<GrokEvent>;
  /** As `initialize` lists them. Opens no session. May be empty when signed out. */
  models(): Promise<Model[]>;
  /** A prompt that is not yet sent waits for the switch. */
  setModel(id: string): Promise<void>;
  /** The session's totals. */
  usage(): Promise<Usage>;
  /** Interrupts, and resolves once the process has exited. Never rejects. */
  close(): Promise<void>;
}
