import { spawn } from 'node:child_process';
import { PROMPT_TITLE_MS } from '../timing.ts';

/** Writes `$3` after `$1` seconds, if the shell `$2` then has the keyboard, which means that it is at its prompt. */
const REPEAT = 'sleep "$1"; [ "$(ps -o tpgid= -p "$2")" -eq "$2" ] && printf %s "$3"';

/** A shell with job control gives each command a process group of its own. A script does not, and draws no prompt. */
function isShellJob(): boolean {
  try {
    return process.kill(-process.pid, 0);
  } catch {
    return false;
  }
}

/**
 * Leaves the title of a command's outcome on the tab. Many shells set the title with each prompt, so a short-lived
 * process sets it once more after that. Waiting here instead would delay the prompt, and whatever follows an `&&`.
 */
export function leaveOutcome(title: string): void {
  process.stdout.write(title);
  if (!isShellJob()) return;
  const args = ['-c', REPEAT, 'dirigo', `${PROMPT_TITLE_MS / 1000}`, `${process.ppid}`, title];
  spawn('/bin/sh', args, { detached: true, stdio: ['ignore', 'inherit', 'ignore'] }).on('error', () => {});
}
