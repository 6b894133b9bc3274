// The fold

/** A slash command is named only after it has made Claude Code busy, and a denial passes through `busy` too. */
export const RUNNING_HOLD_MS = 300;
/**
 * `idle` can come before the event that says how the turn ended, a subagent's result starts another turn, and a menu
 * can open up to 500 ms after a usage limit.
 */
export const UNSURE_OUTCOME_HOLD_MS = 600;
/** Claude Code is idle before the turn for a queued message. That lasted up to 115 ms on a busy machine. */
export const COMPLETED_HOLD_MS = 200;
/** The lead reads its mailbox once a second, and a teammate's message there starts another turn. */
export const MAILBOX_HOLD_MS = 1600;

// The hook module

/** Each write to the log starts a process, so the lines of this stretch go together. */
export const LOG_BATCH_MS = 250;
/** A helper program is killed after this long, so that one which hangs cannot block later changes. */
export const PROGRAM_TIMEOUT_MS = 2000;
/** Claude Code's start waits for hook.sh, which can be slow while the machine is busy with that start. */
export const HOOK_SCRIPT_TIMEOUT_MS = 5000;
/** This is the longest that Claude Code lets a process run. Until then a stalled terminal holds up only one `sh`. */
export const WRITE_TIMEOUT_MS = 600_000;
/** An exit waits this long for a terminal that has stopped reading. */
export const CLOSE_TIMEOUT_MS = 500;
/** Later events wait this long for one that has to be looked up first. */
export const LOOK_UP_TIMEOUT_MS = 500;

// The command hooks

/** The status file says `busy` for a turn and for a command such as `/clear`. A command is over sooner than this. */
export const TURN_START_MS = 150;
/** A dialog waits this long for its hook, which says whether it is a plan and delivers its packet. */
export const DIALOG_HOOK_MS = 300;
/** If Claude Code is still busy this long after a compaction, the compaction was part of a turn. */
export const AFTER_COMPACTION_MS = 2000;
/** The status file is rewritten in place, so a read can find half of it. One that stays unreadable has another format. */
export const TORN_FILE_MS = 250;
/**
 * A hook waits `open` for a packet to print. The follower then checks every `poll`, until `timeout`, that the hook has
 * ended. Claude Code writes the hook's sequence within `delivery` of that, and the next packet must not overtake it.
 */
export const REPLY_MS = { open: 700, poll: 10, timeout: 500, delivery: 50 };

// Sessions in workers

/** A worker takes 2 to 3 s to start. A turn that was moved to one stops showing as `running` if it takes this long. */
export const WORKER_START_MS = 15_000;
/** A new worker's file says that a terminal is attached, for up to 400 ms as measured, even if none is. */
export const NEW_WORKER_MS = 1500;
/**
 * A terminal and its worker each write a file as they attach, and both have usually done so after `settle`. A tab keeps
 * its mark until `timeout`, and is cleared then if its session is still unknown.
 */
export const ATTACH_MS = { settle: 150, timeout: 3000 };
