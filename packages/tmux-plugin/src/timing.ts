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
