import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { PROTOCOL, packetSchema, VERSION } from '../src/index.ts';
import { MAX_BODY_BYTES, MAX_ID_BYTES } from '../src/packet.ts';

const file = new URL('../packet.schema.json', import.meta.url);

// `npx vitest run packages/protocol/test/schema --update` writes the file.
test('packet.schema.json is what the zod schema generates', async () => {
  const schema = {
    title: `${PROTOCOL}, version ${VERSION}`,
    description: `A packet's body as a sender writes it: at most ${MAX_BODY_BYTES} bytes. A receiver accepts more: see SPEC.md.`,
    ...z.toJSONSchema(packetSchema, {
      io: 'input',
      override({ path, jsonSchema }) {
        // JSON Schema counts characters, and cannot count bytes.
        if (path.at(-1) !== 'id') return;
        Object.assign(jsonSchema, { maxLength: MAX_ID_BYTES, description: `At most ${MAX_ID_BYTES} bytes of UTF-8.` });
      },
    }),
  };
  const input = JSON.stringify(schema, null, 2);
  const formatted = execFileSync('npx', ['biome', 'format', '--stdin-file-path=schema.json'], {
    input,
    encoding: 'utf8',
  });
  await expect(formatted).toMatchFileSnapshot('../packet.schema.json');
});

test("the spec's examples are valid by the JSON Schema, and a bad state is not", () => {
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(file, 'utf8')));
  const spec = readFileSync(new URL('../SPEC.md', import.meta.url), 'utf8');
  const examples = spec.match(/^\{"protocol".*/gm).map((line) => JSON.parse(line));
  expect(examples.map((example) => schema.safeParse(example).success)).toEqual([true, true]);
  expect(schema.safeParse({ ...examples[0], state: 'asleep' }).success).toBe(false);
});
