/** `doctor --play` shows each state this long, which is enough to find the mark and read it. */
export const PLAY_STATE_MS = 1500;
/** `doctor` waits this long for a terminal to answer a query, which allows for a slow ssh link. */
export const PROBE_TIMEOUT_MS = 1000;
/** `doctor` gives the user's shell this long to read its rc file. One with many plugins takes seconds. */
export const SHELL_START_MS = 10_000;
/** `send` fails after this long, so that a terminal which has stopped reading cannot hold up a script. */
export const SEND_TIMEOUT_MS = 3000;
/** A shell has drawn its prompt, and set its own title, within this time. `dirigo run` then shows its outcome again. */
export const PROMPT_TITLE_MS = 400;

/** An agent sends its first report within this time, and the `running` of `dirigo run` must not flash before that. */
export const FIRST_REPORT_MS = 500;
/** A shell's `fg` sends no signal to a job that is already running, so `dirigo run` in the background polls. */
export const FOREGROUND_POLL_MS = 250;
/** The pause before another try to write to a command whose input is full. */
export const INPUT_RETRY_MS = 2;
/** After Ctrl-C has ended a command, a terminal that is behind gets this long to read the outcome, safe from the next Ctrl-C. */
export const CATCH_UP_MS = 100;

/** The longest wait for another `setup`'s lock between tries. Each is random, so that two which stepped back do not meet again. */
export const LOCK_RETRY_MS = 400;
/** `setup` redraws its line of progress this often, since that counts seconds. */
export const PROGRESS_TICK_MS = 1000;
/** Node cannot flush a terminal's input, but reads what is waiting well within this time. */
export const INPUT_DRAIN_MS = 50;
