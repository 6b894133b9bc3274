/** OpenCode can take 300 ms to end a turn after a refusal, and `running` must not flash in between. */
export const REFUSAL_HOLD_MS = 750;
/**
 * An ACP 2 agent reports `requires_action` just before it sends its request, and `running` just after the answer.
 * A `waiting` that has no reason must not flash in either gap.
 */
export const BLOCKED_HOLD_MS = 100;

/** How long the bridge reads after the agent exits. A process that the agent left behind can keep its output open. */
export const BRIDGE_DRAIN_MS = 200;
/** The same for the Grok client, which also needs the last of stderr for its error message. */
export const GROK_DRAIN_MS = 500;

/** Grok answers every request except a prompt in well under a second, so an agent this slow has hung. */
export const REPLY_TIMEOUT_MS = 60_000;
/** Grok exits about 2 s after its input closes. It gets SIGTERM when it takes twice as long. */
export const TERMINATE_MS = 4000;
/** Grok gets SIGKILL when SIGTERM has had no effect for 2 s. */
export const KILL_MS = 6000;
