import { TERMINAL_CLOCK_MS } from '@dirigo/follower';

/** A request that a cache or another hook approves opens no dialog, so `waiting` is held back this long. */
export const REQUEST_HOLD_MS = 40;
/** The TUI sends a queued message only after it has seen the turn complete, so `completed` is held back this long. */
export const QUEUE_HOLD_MS = 130;
/** A denial that ends the turn returns its call first, so the `running` in between is held back this long. */
export const DECLINED_HOLD_MS = 500;

/** An approved command starts between these times after the key press, so Codex's children are listed only then. */
export const ANSWER_MS = { first: 20, last: 1500 };
/** An open dialog blinks in the title once a second. A redraw after a pause of that length is no sign of a key press. */
export const BLINK_MS = { least: 900, most: 1100 };
/** Another client can approve a command too, so Codex's children are listed at this rate even with no key press. */
export const UNATTENDED_MS = 15_000;
/** By then the calls that were sent along with the one that asks for approval have started. */
export const SIBLINGS_MS = 500;
/** Accepting a plan starts a turn within this time after the key press. */
export const PLAN_ACCEPTED_MS = 400;
/** Linux counts a process's start in these steps since the boot. */
export const TICK_MS = 10;
/** A TUI redraws its timer every second of a turn. One that has not drawn for this long is idle. */
export const IDLE_MS = TERMINAL_CLOCK_MS + 2000;

/** A TUI and the daemon act on one another within this time, as from Enter to the start of the turn. */
export const ROUND_TRIP_MS = 1000;
/** A TUI may hold a prompt this long while it starts, or while a thread's MCP servers do. */
export const STARTUP_MS = 30_000;
/** A turn that starts this soon after the last one was queued, or continues a goal. Nobody has just typed it. */
export const CHAINED_MS = 500;
/** A daemon that shuts down has exited by this time after it ended its sessions. */
export const SHUTDOWN_MS = 10_000;
/** The daemon has connected to a TUI by this time after that TUI opened a thread. */
export const CONNECT_MS = 250;

/** Where Codex has no manifest, a tab's first mark waits for `codex --version`, which usually takes 10 to 30 ms. */
export const VERSION_TIMEOUT_MS = 500;
/** `setup`, `doctor` and `remove` wait this long for `codex app-server` to answer. */
export const APP_SERVER_TIMEOUT_MS = 30_000;
