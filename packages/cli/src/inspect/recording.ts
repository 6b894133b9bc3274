import type { Readable } from 'node:stream';
import { readAsciicast } from './asciicast.ts';

/** A piece of a terminal's output. Only an asciicast records a `time`, which is in seconds. */
export interface Frame {
  data: Uint8Array | string;
  time?: number;
}

/** This much of the input is enough to recognise an asciicast's header. */
const HEAD_BYTES = 4096;

/** The first bytes of formats that would seem to have no sequences if they were scanned as raw output. */
const UNREADABLE: [RegExp, string][] = [
  [/^1f8b/, 'it is compressed with gzip. Pipe it through `gunzip`.'],
  [/^28b52ffd/, 'it is compressed with zstd. Pipe it through `unzstd`.'],
  [/^(fffe|feff)/, 'it is UTF-16. Pipe it through `iconv -f UTF-16 -t UTF-8`.'],
];

const mayBeJson = (head: Buffer): boolean => /^\s*(\{|$)/.test(head.toString());

/** An output event also identifies an asciicast, so that one with a broken header is not taken for raw output. */
function isAsciicast(head: Buffer): boolean {
  const text = head.toString();
  if (text.includes('\x1b')) return false;
  const hasHeader = [/^\s*\{/, /"version"\s*:\s*\d/, /"(width|term)"\s*:/].every((key) => key.test(text));
  return hasHeader || /\[\s*"?[\d.]+"?\s*,\s*"o"\s*,/.test(text);
}

/** Reads an asciicast or raw output. A `script` typescript is raw output with a line of text at each end. */
export async function* readRecording(input: Readable, path?: string): AsyncGenerator<Frame> {
  const chunks: AsyncIterableIterator<Buffer> = input[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES && mayBeJson(head) && !isAsciicast(head)) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }

  const magic = head.toString('hex', 0, 4);
  for (const [pattern, cause] of UNREADABLE) if (pattern.test(magic)) throw new Error(cause);

  async function* all(): AsyncGenerator<Buffer> {
    yield head;
    yield* chunks;
  }
  if (path?.endsWith('.cast') || isAsciicast(head)) yield* readAsciicast(all());
  else for await (const data of all()) yield { data };
}
