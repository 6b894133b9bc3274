/** The live table shows an age in seconds at first, and then needs to be redrawn far less often. */
export const REDRAW_MS = { seconds: 1000, minutes: 20_000 };
/** Changes that come together are drawn once. */
export const GATHER_MS = 10;
/** The picker reads names and its preview again at this interval. */
export const PICKER_MS = 1000;
/** An Esc that nothing follows within this time is the key, and not the start of an arrow. */
export const ESCAPE_MS = 50;
/** A process that has not reported raises no event when it ends, so `wait --pid` checks it at this interval. */
export const PID_POLL_MS = 250;
/** A follower can write the first record of a short run after that run has exited. `wait --pid` allows this long. */
export const FIRST_WRITE_MS = 2000;
