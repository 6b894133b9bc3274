import { expect, test } from 'vitest';
import { bridge } from '../src/index.ts';

test.each(['My Agent', '', 'x'.repeat(33), 'a;b'])('the source %j is refused before the agent starts', (source) =>
  expect(bridge('no-such-agent', [], { source })).rejects.toThrow(
    `Invalid source ${JSON.stringify(source)}: it must be 1 to 32 of a-z, 0-9, ".", "_" and "-".`,
  ),
);
