import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Log } from '../host.ts';
import { WRITE_RETRY_MS } from '../timing.ts';

export interface Terminal {
  /** Resolves once the terminal has taken all of it. Rejects when the terminal is gone. */
  write(sequences: string): Promise<void>;
  close(): void;
}

/**
 * Opens a terminal device, or returns `undefined` and logs why. The descriptor stays open: once the tab closes it only
 * fails, whereas the path may come to name another tab.
 */
export function openTerminal(path: string, log: Log): Terminal | undefined {
  let fd: number | undefined;
  try {
    fd = openSync(path, constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  } catch (error) {
    log(`no terminal: ${error}`);
    return undefined;
  }
  if (!isatty(fd)) {
    closeSync(fd);
    log(`no terminal: ${path} is not one`);
    return undefined;
  }

  function offer(bytes: Buffer): Buffer {
    if (fd === undefined) throw new Error('the terminal was closed before it read this');
    try {
      return bytes.subarray(writeSync(fd, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return bytes;
      throw error;
    }
  }

  async function send(sequences: string): Promise<void> {
    let rest = offer(Buffer.from(sequences));
    for (let wait = WRITE_RETRY_MS.first; rest.length > 0; wait = Math.min(wait * 2, WRITE_RETRY_MS.longest)) {
      // The timer is unreferenced, so that a terminal which has stopped reading cannot keep the agent from exiting.
      await sleep(wait, undefined, { ref: false });
      rest = offer(rest);
    }
    log(`write ${path} ${sequences}`);
  }

  let last: Promise<unknown> = Promise.resolve();
  return {
    write(sequences) {
      // Writes go one at a time, so that none lands inside a sequence that the terminal took only part of.
      const sent = last.then(() => send(sequences));
      last = sent.catch(() => {});
      return sent;
    },
    close() {
      if (fd !== undefined) closeSync(fd);
      fd = undefined;
    },
  };
}
