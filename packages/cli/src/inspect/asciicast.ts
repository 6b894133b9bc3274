import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import type { Frame } from './recording.ts';

const headerSchema = z.object({ version: z.number() });
const eventSchema = z.tuple([z.number(), z.string(), z.unknown()]);
const version1Schema = z.object({ version: z.literal(1), stdout: z.array(z.tuple([z.number(), z.string()])) });

/** The lines that hold something, numbered from 1. Trimming also removes a BOM. */
async function* linesOf(input: Readable): AsyncGenerator<{ text: string; number: number }> {
  let number = 0;
  for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
    const text = line.trim();
    number++;
    if (text && !text.startsWith('#')) yield { text, number };
  }
}

/** Version 1 is one JSON document. Versions 2 and 3 are a header, then an event a line. Only 2 has absolute times. */
export async function* readAsciicast(input: Readable): AsyncGenerator<Frame> {
  const lines = linesOf(input);
  const { value: first } = await lines.next();
  if (!first) throw new Error('it is empty');
  const version = first.text === '{' ? 1 : parseJson(headerSchema, first.text)?.version;
  let time = 0;

  if (version === 1) {
    let document = first.text;
    for await (const { text } of lines) document += text;
    const frames = parseJson(version1Schema, document)?.stdout;
    if (!frames)
      throw new Error('it is not a whole asciicast of version 1, and a later one has its header on one line');
    for (const [delay, data] of frames) {
      time += delay;
      yield { time, data };
    }
    return;
  }

  if (version === undefined) throw new Error(`line ${first.number} is not an asciicast's header`);
  if (version !== 2 && version !== 3) throw new Error(`it is an asciicast of version ${version}, not of 1, 2 or 3`);
  for await (const { text, number } of lines) {
    const [at, code, data] = parseJson(eventSchema, text) ?? [];
    if (at === undefined || (code === 'o' && typeof data !== 'string')) {
      throw new Error(`line ${number} is not an asciicast's event, [time, code, data]. Was the file cut short?`);
    }
    time = version === 2 ? at : time + at;
    if (code === 'o') yield { time, data: data as string };
  }
}
