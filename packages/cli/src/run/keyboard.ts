import { spawnSync } from 'node:child_process';

/** A shell's `fg` sends no signal to a job that is already running. */
const FOREGROUND_POLL_MS = 250;

const stty = (...args: string[]): string =>
  spawnSync('/bin/sh', ['-c', 'command -p stty "$@"', 'stty', ...args], {
    stdio: ['inherit', 'pipe', 'ignore'],
    encoding: 'utf8',
  }).stdout.trim();

/** Whether this job has the keyboard. `undefined` with no terminal, or no `ps` to say. */
export function isInForeground(): boolean | undefined {
  const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', `${process.pid}`], { encoding: 'utf8' });
  const [ours, foreground = 0] = (stdout ?? '').trim().split(/\s+/).map(Number);
  return foreground > 0 ? ours === foreground : undefined;
}

/** The real terminal's input side. It is raw while taken, so that every key is the command's. */
export function openKeyboard(onTaken: () => void) {
  // In the background the settings are those of the shell's line editor, not those that it gives a command.
  let settings = isInForeground() === false ? '' : stty('-g');
  let taken = false;
  let poll: NodeJS.Timeout | undefined;

  function take(): void {
    clearTimeout(poll);
    if (isInForeground() === false) {
      poll = setTimeout(take, FOREGROUND_POLL_MS);
      return;
    }
    settings ||= stty('-g');
    // Node's own raw mode still turns LF into CR LF, which would misplace a TUI's cursor.
    stty('raw', '-echo', '-iexten');
    taken = true;
    process.stdin.resume();
    onTaken();
  }

  function release(): void {
    clearTimeout(poll);
    process.stdin.pause();
    if (taken) stty(settings);
    taken = false;
  }

  return { settings, take, release };
}
