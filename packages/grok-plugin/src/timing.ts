/** Grok passes through some states on its way to the next one. Each is shown only if it lasts longer than this. */
export const HOLD_MS = {
  /** Every tool call requests permission, and most get it at once, with no dialog. */
  request: 60,
  /** The next dialog of the same reply opens just after an answer. */
  answer: 50,
  /** A refusal usually ends the turn, but Grok records that end a moment later. */
  refusal: 500,
  /** The end of a background subagent starts a turn of its parent. */
  wakeUp: 300,
  /** A headless run that resumes a session starts its turn before its MCP server has named the run's tab. */
  loading: 500,
};

/** A `!` command as the first input starts the session, so it can be written this long before the session's tab is known. */
export const EARLY_COMMAND_MS = 3000;
