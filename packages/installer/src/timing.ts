/** A CLI's command or npm is killed after this long. The slowest of them takes a few seconds on a busy machine. */
export const COMMAND_TIMEOUT_MS = 60_000;
