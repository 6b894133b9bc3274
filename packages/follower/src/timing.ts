/** A CLI may write a line for each token, and waking for each would slow it. So a watch rests this long after a change. */
export const WATCH_REST_MS = 30;
/** A path that cannot be watched is polled at this rate. */
export const POLL_MS = 250;
/** How often the follower checks that its tabs' processes still live. Waking for this is all that it costs when idle. */
export const SWEEP_MS = 650;
/** Linux updates a terminal's times only every 8 s, so the last read or write may be this much later than they say. */
export const TERMINAL_CLOCK_MS = 8000;
/** A `running` tab is cleared after this long with no event and no redraw. It is long, because an editor or a pager also stops the redraws. */
export const STILL_MS = 60_000;
/** The follower stays this long after its last tab, in case another run follows. */
export const LINGER_MS = 1500;
/** Facts that did not change the mark are saved this much later, so that a burst of events costs one write. */
export const SAVE_MS = 250;
/** tend.sh deletes a message sooner than this, so an older one is from before a shutdown. */
export const STALE_MESSAGE_MS = 60_000;
/** The folder of another boot or machine is deleted when nothing in it has changed for this long. */
export const STALE_FOLDER_MS = 7 * 24 * 3_600_000;
/** A new follower checks at this rate whether the older ones have left, and kills one that is stuck after the timeout. */
export const TAKEOVER_MS = { poll: 10, timeout: 3000 };
