/** What the mock model does with one request. */
export interface Reply {
  /** Reasoning, in the Responses API only. */
  thought?: string;
  /** Streamed first. */
  opening?: string;
  /** Streamed last, so that the screen shows when the answer is whole. */
  closing?: string;
  tools?: ToolCall[];
  /** An HTTP error instead of an answer. As a script's last reply it answers every retry too. */
  status?: number;
  code?: string;
  retryAfterMs?: number;
  /** The error's other HTTP headers. */
  headers?: Record<string, string>;
  inputTokens?: number;
  /** What the Messages API's own review says of `tools`, for Claude Code's auto mode. A gateway may drop that verdict. */
  review?: 'not_flagged' | 'flagged' | 'dropped';
  /** Where it stops until `release()`: before the first byte, or after `opening`. */
  hold?: 'before' | 'during';
  released: Promise<void>;
  release(): void;
  /** When the request for it came, by `performance.now()`. */
  requested: Promise<number>;
  markRequested(at: number): void;
}

export interface ToolCall {
  name: string;
  namespace?: string;
  /** A function is given the request's body, for arguments that depend on an earlier result. */
  input: object | ((body: unknown) => object);
}

export function reply(fields: Partial<Reply>): Reply {
  const made = { ...fields } as Reply;
  made.released = new Promise((resolve) => {
    made.release = resolve;
  });
  made.requested = new Promise((resolve) => {
    made.markRequested = resolve;
  });
  return made;
}

let count = 0;

/** A text answer whose words no other answer has. */
export function answer(fields: Partial<Reply> = {}) {
  count += 1;
  // Whole paragraphs, since some TUIs draw none until it is complete.
  return reply({ opening: `Looking into part ${count}.\n\n`, closing: `Finished part ${count}.`, ...fields });
}

export const call = (...tools: ToolCall[]) => reply({ tools });
export const failure = (status: number, fields: Partial<Reply> = {}) => reply({ status, ...fields });

/** In every error's message. */
export const ERROR_TEXT = 'The mock model refused';
