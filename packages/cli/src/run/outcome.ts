import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { SOURCE } from '@dirigo/installer';
import { processes } from '@dirigo/reporter/node';

/**
 * Leaves the title of a command's outcome on the tab. Many shells set the title with each prompt, so a short-lived
 * process sets it once more after that. Waiting here instead would delay the prompt, and whatever follows an `&&`.
 */
export function leaveOutcome(title: string): void {
  process.stdout.write(title);
  // A shell with job control gives each command a process group of its own. A script does not, and draws no prompt.
  if (processes.get(process.pid)?.group !== process.pid) return;
  spawn(process.execPath, [join(SOURCE, 'bin/title-again.mjs'), `${process.ppid}`], {
    // The title can hold words of a prompt, which a command line would show to other users.
    env: { DIRIGO_TITLE: title },
    detached: true,
    // On a standard stream, Node would reset the terminal's settings as it exits, under whatever runs by then.
    stdio: ['ignore', 'ignore', 'ignore', 1],
  }).on('error', () => {});
}
