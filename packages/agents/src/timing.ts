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

/** A tmux server or a terminal that does not answer is given up after this long. */
export const PROGRAM_TIMEOUT_MS = 2000;
/** The first AppleScript for an application waits while macOS asks the user to allow it. */
export const APPLESCRIPT_TIMEOUT_MS = 30_000;
/** A notification is withdrawn after this long, because the program that waits for its click stays until then. */
export const CLICK_MS = 3_600_000;
/** The status folder of an earlier boot, or of another machine, is removed when it has not changed for this long. */
export const OLD_FOLDER_MS = 7 * 86_400_000;
