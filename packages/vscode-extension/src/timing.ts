/** A plugin's first record can come after its first packet. The extension waits this long before it keeps its own. */
export const PLUGIN_RECORD_MS = 1000;
/** The view shows ages in whole minutes, and is drawn again at this interval while it is open and has agents. */
export const AGE_MS = 20_000;
