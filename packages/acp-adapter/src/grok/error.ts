import type { Reason } from '@dirigo/protocol';

/** The Grok client throws only this error. The JSON-RPC or system error behind it, if any, is its `cause`. */
export class GrokError extends Error {
  override readonly name = 'GrokError';
  readonly kind: 'auth' | 'rate_limit' | 'other';

  constructor(message: string, { kind = 'other', ...options }: { kind?: GrokError['kind']; cause?: unknown } = {}) {
    super(message, options);
    this.kind = kind;
  }
}

export const kindOf = (reason: Reason | undefined): GrokError['kind'] =>
  reason === 'auth' || reason === 'rate_limit' ? reason : 'other';
