/** The ACP SDK's own limit, so any message that such a peer accepts is read. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;

const NEWLINE = 0x0a;

/**
 * Gives the function that takes a stream's chunks. Unlike `readline` it holds no more than the limit: a longer line is
 * dropped as it arrives, and reported as `undefined`.
 */
export function splitLines(onLine: (line: string | undefined) => void): (chunk: Buffer) => void {
  const decoder = new TextDecoder();
  let parts: Buffer[] = [];
  let size = 0;

  function keep(part: Buffer): void {
    size += part.length;
    if (size > MAX_LINE_BYTES) parts = [];
    else if (part.length > 0) parts.push(part);
  }

  return (chunk) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      keep(chunk.subarray(start, end));
      const line = size > MAX_LINE_BYTES ? undefined : decoder.decode(Buffer.concat(parts));
      parts = [];
      size = 0;
      start = end + 1;
      onLine(line);
    }
    keep(chunk.subarray(start));
  };
}
