/** After a dialog closes, `running` waits this long, because a refusal ends the turn a few milliseconds later. */
export const AFTER_DIALOG_MS = 100;
/** While a `!` command or a branch summary runs, pi is asked this often whether it has ended. */
export const POLL_MS = 100;
/** `pi-subagents` announces a run's end as it hands pi the result, and pi's turn for that result starts a moment later. */
export const WAKE_HOLD_MS = 1000;
/** `pi-subagents` is asked again this long after its last change. It takes up to 4 s to find a result and hand it on. */
export const BACKGROUND_QUIET_MS = 6000;
