import { spawnSync } from 'node:child_process';
import { FOREGROUND_POLL_MS } from '../timing.ts';

const stty = (...args: string[]): string =>
  spawnSync('/bin/sh', ['-c', 'command -p stty "$@"', 'stty', ...args], {
    stdio: ['inherit', 'pipe', 'ignore'],
    encoding: 'utf8',
  }).stdout.trim();

/** Whether this job is in the terminal's foreground. Returns `undefined` if there is no terminal or no `ps`. */
export function isInForeground(): boolean | undefined {
  const { stdout } = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', `${process.pid}`], { encoding: 'utf8' });
  const [ours, foreground = 0] = (stdout ?? '').trim().split(/\s+/).map(Number);
  return foreground > 0 ? ours === foreground : undefined;
}

/** The real terminal's input. `take` puts it in raw mode, so that every key goes to the command. */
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
