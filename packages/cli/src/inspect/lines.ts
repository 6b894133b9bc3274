/** The most JSON that is parsed at once. A recorder writes one line for each read of its PTY, which is far less. */
export const MAX_JSON_MIB = 32;
export const MAX_JSON_BYTES = MAX_JSON_MIB * 1024 * 1024;

const NEWLINE = 0x0a;

export interface Line {
  text: string;
  /** The first line is number 1. */
  number: number;
}

/**
 * Yields the lines that are not blank or comments. Unlike `readline`, it throws as soon as a line is too long, so a
 * line that never ends cannot fill the memory.
 */
export async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<Line> {
  const line = Buffer.alloc(MAX_JSON_BYTES);
  let size = 0;
  let number = 1;

  function append(part: Buffer): void {
    if (size + part.length > MAX_JSON_BYTES) throw new Error(`line ${number} is over the limit of ${MAX_JSON_MIB} MiB`);
    size += part.copy(line, size);
  }

  function* endLine(): Generator<Line> {
    // Trimming also removes a BOM and the CR of a CRLF.
    const text = line.toString('utf8', 0, size).trim();
    if (text && !text.startsWith('#')) yield { text, number };
    size = 0;
    number++;
  }

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      append(chunk.subarray(start, end));
      yield* endLine();
      start = end + 1;
    }
    append(chunk.subarray(start));
  }
  yield* endLine();
}
