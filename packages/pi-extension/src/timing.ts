/** After a dialog closes, `running` waits this long, because a refusal ends the turn a few milliseconds later. */
export const AFTER_DIALOG_MS = 100;
/** While a `!` command or a branch summary runs, pi is asked this often whether it has ended. */
export const POLL_MS = 100;
