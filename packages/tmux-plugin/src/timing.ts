/** A pane's reports are handled in batches this far apart, so that a flood of them cannot keep the helper busy. */
export const BATCH_MS = 25;
/** A shell prints its prompt when a job ends. The reader checks that the job is alive this long after any output. */
export const JOB_CHECK_MS = 100;
/** Finding a pane's job starts programs, so reports that show nothing make the reader look for it only this often. */
export const JOB_LOOKUP_MS = 1000;
/** A pane is still read this long at its prompt, because a command that was sent to it may not have started yet. */
export const PROMPT_GRACE_MS = 2000;
/** A terminal outside that has stopped reading holds up a pane's next job, or the other terminals, for this long. */
export const STALLED_MS = 1000;

/** At this rate the helper checks that each process that it follows is still there, which takes one system call. */
export const TICK_MS = 500;
/** The mark of a dead agent stays this long, since a headless run's follower says only then that its outcome stands. */
export const DEAD_GRACE_MS = { live: 500, outcome: 2000 };
/** tmux has no hook for a pipe of the user's whose command ends, so such a pane is tried again at this rate. */
export const RECLAIM_MS = 3000;
/** The helper exits once it has had nothing to do for this long. */
export const IDLE_MS = 5000;

/** An agent writes its record and its mark side by side. The helper waits this long for the record, in these steps. */
export const RECORD_WAIT_MS = { step: 100, longest: 1000 };
/** A record and a mark whose times are further apart than this are of two different turns. */
export const SAME_TURN_MS = 3000;
