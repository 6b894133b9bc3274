import { processes } from '@dirigo/reporter/node';
import { FOREGROUND_POLL_MS } from '../timing.ts';
import { stty, takeInput, typeAhead } from './terminal-calls.ts';

/** Whether this job is in the terminal's foreground. Returns `undefined` if there is no terminal, or that is not known. */
export function isInForeground(): boolean | undefined {
  const self = processes.get(process.pid);
  return self?.foregroundGroup === undefined ? undefined : self.group === self.foregroundGroup;
}

/** The real terminal's input. `take` puts it in raw mode, so that every key goes to the command. */
export function openKeyboard(onKeys: (bytes: Buffer) => void, onTaken: () => void) {
  // In the background the settings are those of the shell's line editor, not those that it gives a command.
  let settings = isInForeground() === false ? '' : stty(0, '-g');
  let taken = false;
  let poll: NodeJS.Timeout | undefined;
  process.stdin.on('error', () => {});

  function take(): void {
    clearTimeout(poll);
    if (isInForeground() === false) {
      poll = setTimeout(take, FOREGROUND_POLL_MS);
      return;
    }
    settings ||= stty(0, '-g');
    // Node's own raw mode still turns LF into CR LF, which would misplace a TUI's cursor.
    stty(0, 'raw', '-echo', '-iexten');
    taken = true;
    process.stdin.on('data', onKeys).resume();
    onTaken();
  }

  /** Takes the keys that were typed before `take`, and not read yet. */
  const pending = (): Buffer => (taken ? takeInput('/dev/tty') : Buffer.alloc(0));

  /** `unread` goes back to the terminal, where the shell finds it. It has been echoed already. */
  function release(unread?: Buffer): void {
    clearTimeout(poll);
    process.stdin.off('data', onKeys).pause();
    if (!taken) return;
    if (unread?.length) {
      const keys = Buffer.concat([unread, pending()]);
      stty(0, settings, '-echo', '-isig');
      typeAhead(keys);
    }
    stty(0, settings);
    taken = false;
  }

  return { settings, take, pending, release };
}
