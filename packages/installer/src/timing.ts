/** A CLI's command or npm is killed after this long. The slowest takes seconds, but all the CLIs run at once. */
export const COMMAND_TIMEOUT_MS = 120_000;
