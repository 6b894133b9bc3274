import { appendFileSync, constants } from 'node:fs';
import type { Log } from '../host.ts';
import { logLine } from '../log-line.ts';

// The file is opened without blocking, so that a pipe with no reader cannot hang the agent.
const flag = constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | constants.O_NONBLOCK;

/** Appends to `file`, the value of `DIRIGO_LOG`. */
export function createLog(file: string | undefined, who: string): Log {
  return (text) => {
    if (!file) return;
    try {
      appendFileSync(file, logLine(Date.now(), who, text), { mode: 0o600, flag: flag as unknown as string });
    } catch {
      // There is nowhere else to report that the log failed.
    }
  };
}
