/** A plugin's first record can come after its first packet. The extension waits this long before it keeps its own. */
export const PLUGIN_RECORD_MS = 1000;
/** The view shows ages in whole minutes, and is drawn again at this interval while it is open and has agents. */
export const AGE_MS = 20_000;
/** A dialog is taken as answered when its terminal has been drawn on for this long with no pause. Codex's blinks each second. */
export const HELD_MS = 1500;
/** Where a terminal cannot be watched, its time of change is read at this interval while a dialog is open in it. */
export const DEVICE_POLL_MS = 250;
/** Drawing has stopped if no write is seen for this long. macOS shows a write only once a second. */
export const STILL_MS = 1400;
/** Once held output has come, a dialog counts again after this long. The receiver holds the next state back for less. */
export const REREAD_MS = 600;
