/** Between a refused approval and its `idle`, a CLI may report `working`: for 160 ms on a busy machine. */
export const AFTER_DIALOG_HOLD_MS = 300;
/** A plugin that starts with the first prompt can report `running` when its CLI has already reported the next state. */
export const CATCH_UP_MS = 500;
/** An outcome from a CLI's own OSC 7501 waits this long for the plugin, which knows the reason and any later dialog. */
export const PLUGIN_LAG_MS = 300;
