/** Unlike OpenCode, Kilo goes idle before a queued message. That lasted up to 310 ms on a busy machine. */
export const QUEUE_HOLD_MS = 400;
/** After a refusal, Kilo took up to 2.3 s to end the turn on a busy machine. */
export const REFUSAL_HOLD_MS = 3000;
