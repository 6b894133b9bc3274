/** In auto mode the TUI answers each permission by itself, a moment after it is asked. No event reports that mode. */
export const PERMISSION_HOLD_MS = 60;
/** With `--auto` that mode is likely, so the hold is longer. The user may have turned it off since the start. */
export const AUTO_PERMISSION_HOLD_MS = 800;
/** A background subagent's result starts another turn of its parent. */
export const SUBAGENT_RESULT_HOLD_MS = 600;

/** The holds that differ in a fork. */
export interface Holds {
  /** A refusal usually ends the turn, but the CLI first takes a snapshot of the project. */
  refusalMs: number;
  /** For a CLI that goes idle before a queued message, as if the turn had ended. */
  queueMs?: number;
}

export const HOLDS: Holds = { refusalMs: 600 };
