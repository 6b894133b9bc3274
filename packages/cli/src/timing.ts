/** `doctor --play` shows each state this long, which is enough to find the mark and read it. */
export const PLAY_STATE_MS = 1500;
/** `doctor` waits this long for a terminal to answer a query, which allows for a slow ssh link. */
export const PROBE_TIMEOUT_MS = 1000;
/** `send` fails after this long, so that a terminal which has stopped reading cannot hold up a script. */
export const SEND_TIMEOUT_MS = 3000;
/** A shell has drawn its prompt, and set its own title, within this time. `dirigo run` then shows its outcome again. */
export const PROMPT_TITLE_MS = 400;

/** Between a refused approval and its `idle`, a CLI may report `working`: for 160 ms on a busy machine. */
export const AFTER_DIALOG_HOLD_MS = 300;
/** A plugin that starts with the first prompt can report `running` when its CLI has already reported the next state. */
export const CATCH_UP_MS = 500;
/** An outcome from a CLI's own OSC 7501 waits this long for the plugin, which knows the reason and any later dialog. */
export const PLUGIN_LAG_MS = 300;

/** An agent sends its first report within this time, and the `running` of `dirigo run` must not flash before that. */
export const FIRST_REPORT_MS = 500;
/** A shell's `fg` sends no signal to a job that is already running, so `dirigo run` in the background polls. */
export const FOREGROUND_POLL_MS = 250;
/** The pause before another try to write to a command whose input is full. */
export const INPUT_RETRY_MS = 2;

/** The tmux reader handles a pane's reports in batches this far apart, so that a flood of them cannot keep it busy. */
export const BATCH_MS = 25;
/** A shell prints its prompt when a job ends. The reader checks that the job is alive this long after any output. */
export const JOB_CHECK_MS = 100;
/** Finding a pane's job starts `ps`, so reports that show nothing make the reader look for it only this often. */
export const JOB_LOOKUP_MS = 1000;
/** A pane is still read this long at its prompt, because a command that was sent to it may not have started yet. */
export const PROMPT_GRACE_MS = 2000;
/** At this rate the reader looks for what ended with no output. It exits when it finds that it has no pane left. */
export const READER_SWEEP_MS = 5000;
