/** The ACP SDK has the same limit, so the bridge reads any message that a peer built on the SDK accepts. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;

const NEWLINE = 0x0a;

/**
 * Returns a function that splits a stream's chunks into lines. Unlike `readline`, it limits its memory: a line that is
 * too long is dropped as it arrives, and reported as `undefined`.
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
