/** Gemini CLI redraws and runs a hook between a turn and the queued one after it. No outcome must flash there. */
export const OUTCOME_HOLD_MS = 400;
/** A headless run exits this soon after it has written the report of a failure, the follower's sweep included. */
export const REPORT_AGE_MS = 3000;
/** Linux keeps a terminal's times only to 8 s, so a key press may be this much newer than they say. */
export const RECENT_KEY_MS = 10_000;
/** While a dialog is open and nobody is at the keys, child processes are listed this often. An editor can answer too. */
export const UNATTENDED_MS = 2000;
