/** An outcome is held back for longer than the gap that a CLI leaves between chained turns, so that none flashes. */
export const OUTCOME_HOLD_MS = 100;
/** A change that has waited this long for a slow output is skipped, if a newer one is waiting too. */
export const STALE_CHANGE_MS = 1000;

/** A record keeps the changes of this last stretch, so that `dirigo watch` misses none that follow each other fast. */
export const RECENT_CHANGES_MS = 2000;
/** The outcome of a finished run is listed for this long, so that a script or a person who comes late still finds it. */
export const FINISHED_MS = 3_600_000;

/** The first and the longest pause before another try to write to a terminal whose buffer is full. */
export const WRITE_RETRY_MS = { first: 2, longest: 250 };
/** An exit waits this long for a terminal that has stopped reading. */
export const CLOSE_TIMEOUT_MS = 1000;
/** `tmux`, `ps` and `lsof` are killed after this long, so that one which hangs cannot block later changes. */
export const PROGRAM_TIMEOUT_MS = 2000;

/** Ghostty removes a progress bar 15 s after its last report, so the bar is sent again before that. */
export const KEEP_ALIVE_MS = 10_000;

/** libghostty accepts one notification in this time from all tabs together, so paced packets repeat at this rate. */
export const PACE_MS = 1000;
/** A CLI raises its own banner as a dialog opens or a turn ends. A paced packet lets that banner go first. */
export const OWN_BANNER_MS = 300;
/** A CLI may raise its banner 6 s into a dialog. The repeats pause for one second here, which keeps the tabs' order. */
export const LATE_BANNER_MS = 5150;
/** How long a paced packet repeats. One repeat in 5 s gets through and can cost a banner, so `running` stops sooner. */
export const REPEAT_MS = { running: 9950, other: 14_950 };
/** A smaller step of the clock is too short to reorder anything that a person would see. */
export const CLOCK_STEP_MS = 100;
