import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { ReadStream } from 'node:tty';
import { SCRIPT } from '@dirigo/installer';
import { PTY, ptyOwner } from '../install/pty.ts';
import { INPUT_RETRY_MS } from '../timing.ts';
import { copySize, readNow, stty, takeInput } from './terminal-calls.ts';

/** A PTY holds far less. The limit is for a child that the command left behind, which may never stop writing. */
const MAX_LAST_OUTPUT_BYTES = 1024 * 1024;

/** node-pty's own `spawn` changes variables, closes descriptors and fails in a deleted folder, so only its addon is used. */
export interface Addon {
  open(columns: number, rows: number): { master: number; slave: number; pty: string };
  resize(fd: number, columns: number, rows: number): void;
}

export const loadAddon = (): Addon =>
  createRequire(ptyOwner() ?? SCRIPT)(`${PTY}/requireBinary.js`).requireBinary('pty.node');

/** Throws if there is no free PTY. Each child that starts after this inherits both of its ends. */
export function openPty(addon: Addon) {
  const { master, slave, pty: path } = addon.open(process.stdout.columns, process.stdout.rows);
  let onOutput: (bytes: Buffer) => void = () => {};
  let typed = Promise.resolve();
  const output = new ReadStream(master).on('data', (bytes) => onOutput(bytes)).on('error', () => {});

  /** Passes on all that has been written so far. */
  function flush(): void {
    onOutput(readNow(master, MAX_LAST_OUTPUT_BYTES));
  }

  return {
    path,
    flush,
    /** What the leader's shells printed as they started is dropped. The real terminal has already echoed `typedAhead`. */
    begin(settings: string, typedAhead: Buffer, show: (bytes: Buffer) => void): void {
      if (typedAhead.length > 0) {
        stty(slave, '-echo');
        writeSome(master, typedAhead);
      }
      if (settings) stty(slave, settings);
      flush();
      onOutput = show;
    },
    type(bytes: Buffer): void {
      typed = typed.then(() => writeAll(master, bytes));
    },
    resize(): void {
      if (copySize(slave)) return;
      const [columns, rows] = process.stdout.getWindowSize();
      if (columns > 0 && rows > 0) addon.resize(master, columns, rows);
    },
    /** Returns the input that the command did not read. */
    end(): Buffer {
      flush();
      output.pause();
      onOutput = () => {};
      stty(slave, '-icanon');
      return takeInput(path);
    },
  };
}

export type Pty = ReturnType<typeof openPty>;

/** Returns how many bytes are done with. */
function writeSome(fd: number, bytes: Buffer): number {
  try {
    return writeSync(fd, bytes);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EAGAIN' ? 0 : bytes.length;
  }
}

/** A stream would spin, and read no output, while the command's input is full. */
async function writeAll(fd: number, bytes: Buffer): Promise<void> {
  for (let at = writeSome(fd, bytes); at < bytes.length; at += writeSome(fd, bytes.subarray(at))) {
    await sleep(INPUT_RETRY_MS);
  }
}
