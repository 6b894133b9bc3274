import { Readable } from 'node:stream';
import { readAsciicast } from './asciicast.ts';

/** A piece of a terminal's output. Only an asciicast knows its `time`, in seconds. */
export interface Frame {
  data: Uint8Array | string;
  time?: number;
}

/** Enough to hold the keys that tell an asciicast's header. */
const HEAD_BYTES = 4096;

/** Scanned as they are, these would seem to hold nothing. By their first bytes. */
const UNREADABLE: [RegExp, string][] = [
  [/^1f8b/, 'it is compressed with gzip. Pipe it through `gunzip`.'],
  [/^28b52ffd/, 'it is compressed with zstd. Pipe it through `unzstd`.'],
  [/^(fffe|feff)/, 'it is UTF-16. Pipe it through `iconv -f UTF-16 -t UTF-8`.'],
];

const mayBeJson = (head: Buffer): boolean => /^\s*(\{|$)/.test(head.toString());

/** By its header, or by an output event: a cast whose header is broken must not pass for output with nothing in it. */
function isAsciicast(head: Buffer): boolean {
  const text = head.toString();
  if (text.includes('\x1b')) return false;
  const hasHeader = [/^\s*\{/, /"version"\s*:\s*\d/, /"(width|term)"\s*:/].every((sign) => sign.test(text));
  return hasHeader || /\[\s*"?[\d.]+"?\s*,\s*"o"\s*,/.test(text);
}

/** Reads an asciicast as one. Anything else is raw output, which a `script` typescript is but for two lines of text. */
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
  if (path?.endsWith('.cast') || isAsciicast(head)) yield* readAsciicast(Readable.from(all()));
  else for await (const data of all()) yield { data };
}
