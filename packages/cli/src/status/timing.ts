/** A killed process raises no event, so a watcher checks its agents at this interval. */
export const POLL_MS = 1000;
/** With many agents the interval grows by this much for each, so that the checks stay under 0.1% of a core. */
export const POLL_PER_AGENT_MS = 30;
/** A watcher reads every file again after this long, which finds a reused pid and an event that was lost. */
export const RESCAN_MS = 60_000;
/** Where the system has no file watch left, the folder is read at this interval. */
export const UNWATCHED_MS = 250;
/** A follower writes a headless run's outcome after the run has exited. A watcher waits this long for it. */
export const LAST_WRITE_MS = 3000;

/** The live table shows an age in seconds at first, and then needs to be redrawn far less often. */
export const REDRAW_MS = { seconds: 1000, minutes: 20_000 };
/** Changes that come together are drawn once. */
export const GATHER_MS = 10;
/** A tmux server or a notifier that hangs is given up after this long. */
export const PROGRAM_TIMEOUT_MS = 2000;
export const NOTIFIER_TIMEOUT_MS = 10_000;
