/** Gemini CLI redraws and runs a hook between a turn and the queued one after it. No outcome must flash there. */
export const OUTCOME_HOLD_MS = 400;
/** A headless run that fails saves its report within this time after the last line of its transcript. */
export const REPORT_DELAY_MS = 3000;
/** A hook follows at once on an answer, and on an empty one that Gemini CLI asks again for. After this, none will come. */
export const HOOK_DUE_MS = 5000;
/** A TUI that has drawn nothing for this long has hidden the timer of its turn. */
export const STILL_MS = 2500;
/** Linux keeps a terminal's times only to 8 s, so a key press may be this much newer than they say. */
export const RECENT_KEY_MS = 10_000;
/** While a dialog is open and nobody is at the keys, child processes are listed this often. An editor can answer too. */
export const UNATTENDED_MS = 2000;
