import { parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import { type Line, MAX_JSON_BYTES, MAX_JSON_MIB, readLines } from './lines.ts';
import type { Frame } from './recording.ts';

const headerSchema = z.object({ version: z.number() });
const eventSchema = z.tuple([z.number(), z.string(), z.unknown()]);
/** Frames are checked one at a time, because zod would otherwise keep an error for each of millions of bad ones. */
const version1Schema = z.object({ version: z.literal(1), stdout: z.array(z.unknown()) });
const frameSchema = z.tuple([z.number(), z.string()]);

/** Version 1 is one JSON document, which must be read whole. */
async function* readVersion1(first: Line, rest: AsyncIterable<Line>): AsyncGenerator<Frame> {
  const document = Buffer.alloc(MAX_JSON_BYTES);
  let size = document.write(first.text);
  for await (const { text } of rest) {
    if (size + Buffer.byteLength(text) > MAX_JSON_BYTES) {
      throw new Error(`it is over ${MAX_JSON_MIB} MiB, the limit for an asciicast of version 1`);
    }
    size += document.write(text, size);
  }
  const frames = parseJson(version1Schema, document.toString('utf8', 0, size))?.stdout;
  if (!frames) throw new Error('it is not a whole asciicast of version 1, and a later one has its header on one line');
  let time = 0;
  for (const [index, frame] of frames.entries()) {
    const [delay, data] = frameSchema.safeParse(frame).data ?? [];
    if (delay === undefined || data === undefined) throw new Error(`frame ${index + 1} is not [delay, data]`);
    time += delay;
    yield { time, data };
  }
}

/** Versions 2 and 3 have a header, and then one event on each line. Times are absolute in 2, and intervals in 3. */
export async function* readAsciicast(input: AsyncIterable<Buffer>): AsyncGenerator<Frame> {
  const lines = readLines(input);
  const { value: first } = await lines.next();
  if (!first) throw new Error('it is empty');
  const version = first.text === '{' ? 1 : parseJson(headerSchema, first.text)?.version;
  if (version === 1) return yield* readVersion1(first, lines);
  if (version === undefined) throw new Error(`line ${first.number} is not an asciicast's header`);
  if (version !== 2 && version !== 3) throw new Error(`it is an asciicast of version ${version}, not of 1, 2 or 3`);

  let time = 0;
  for await (const { text, number } of lines) {
    const [at, code, data] = parseJson(eventSchema, text) ?? [];
    if (at === undefined || (code === 'o' && typeof data !== 'string')) {
      throw new Error(`line ${number} is not an asciicast's event, [time, code, data]. Was the file cut short?`);
    }
    time = version === 2 ? at : time + at;
    if (code === 'o') yield { time, data: data as string };
  }
}
