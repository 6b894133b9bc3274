import { closeSync, constants, openSync, readSync, statSync } from 'node:fs';
import { guard, type Log } from '@dirigo/reporter';

/** A longer line is skipped. */
export const MAX_LINE_BYTES = 1024 * 1024;
/** How much of a file's end is read when it is first seen. */
export const BACKLOG_BYTES = 256 * 1024;
/** A file that has grown by more than this at once is read again from near its end. */
export const MAX_GROWTH_BYTES = 64 * 1024 * 1024;
const NEWLINE = 0x0a;

export interface Position {
  inode: number;
  offset: number;
  /** The offset is inside a line, whose rest is to be skipped. */
  midLine: boolean;
}

/**
 * `new` lines were written while the file was followed. A `backlog` is the end of what it held when first seen.
 * `broken` is the same, after the file was truncated, replaced, removed or outran the reader: lines may be lost.
 */
export type Batch = 'new' | 'backlog' | 'broken';

export interface Tail {
  /** It is `undefined` until the file exists. */
  readonly position: Position | undefined;
  /** Reads at once what is new. */
  catchUp(): void;
  close(): void;
}

function readAt(path: string, offset: number, length: number): Buffer {
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(fd, buffer, 0, length, offset));
  } finally {
    closeSync(fd);
  }
}

/** Reads a growing file of lines, which need not exist yet. Each `catchUp()` goes on where the last one stopped. */
export function tailFile(
  path: string,
  onLines: (lines: string[], batch: Batch) => void,
  log: Log,
  position?: Position,
): Tail {
  let closed = false;

  function readLines(from: Position, size: number): string[] | undefined {
    const bytes = readAt(path, from.offset, Math.min(size - from.offset, MAX_LINE_BYTES));
    const end = bytes.lastIndexOf(NEWLINE) + 1;
    if (end === 0 && bytes.length < MAX_LINE_BYTES) return undefined;
    position = { inode: from.inode, offset: from.offset + (end || bytes.length), midLine: end === 0 };
    const lines = bytes
      .toString('utf8', 0, end)
      .split('\n')
      .slice(from.midLine ? 1 : 0);
    // Trimming also takes off a CR and a BOM.
    return lines.map((line) => line.trim()).filter(Boolean);
  }

  function read(): void {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (!stat?.isFile()) {
      const lost = position;
      position = undefined;
      if (lost) onLines([], 'broken');
      return;
    }
    const unread = stat.size - (position?.offset ?? 0);
    if (position?.inode !== stat.ino || unread < 0 || unread > MAX_GROWTH_BYTES) {
      const batch = position ? 'broken' : 'backlog';
      const offset = Math.max(0, stat.size - BACKLOG_BYTES);
      position = { inode: stat.ino, offset, midLine: offset > 0 };
      onLines(readLines(position, stat.size) ?? [], batch);
    }
    while (!closed && position && position.offset < stat.size) {
      const lines = readLines(position, stat.size);
      if (!lines) return;
      if (lines.length > 0) onLines(lines, 'new');
    }
  }

  let reading = false;
  function catchUp(): void {
    if (closed || reading) return;
    reading = true;
    guard(log, read);
    reading = false;
  }

  return {
    get position() {
      return position;
    },
    catchUp,
    close() {
      closed = true;
    },
  };
}
