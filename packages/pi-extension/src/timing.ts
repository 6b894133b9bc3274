/** After a dialog closes, `running` waits this long, because a refusal ends the turn a few milliseconds later. */
export const AFTER_DIALOG_MS = 100;
/** pi has no event for the end of a `!` command, so its session is checked this often while one runs. */
export const SHELL_POLL_MS = 100;
/** pi has no event for a branch summary that fails or is cancelled, so it is asked this often whether one has ended. */
export const SUMMARY_POLL_MS = 100;
