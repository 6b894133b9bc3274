import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createScanner, createTracker } from '../src/index.ts';
import { chunkSizes, cut, SEED } from './arbitrary.ts';

function scan(...chunks: (Uint8Array | string)[]) {
  const found: unknown[] = [];
  const scanner = createScanner({
    osc: (code, data) => found.push([code, data]),
    oversized: (code) => found.push([code]),
    reset: () => found.push('reset'),
  });
  for (const chunk of chunks) scanner.write(chunk);
  return found;
}

/** Finds what xterm.js's parser finds, except an OSC that a stray ESC cuts off. SPEC.md names that difference. */
function createOracle() {
  const { _inputHandler: input } = new xterm.Terminal()._core;
  const parser = new input._parser.constructor();
  return (text: string) => {
    const found: unknown[] = [];
    const points = [...text];
    let at = 0;
    let data = '';
    // biome-ignore lint/suspicious/noControlCharactersInRegex: the controls that may stand between ESC and its final
    const torn = () => points[at] === '\x1b' && !/^[\0-\x17\x19\x1b-\x1f\x7f]*\\/.test(points.slice(at).join(''));
    parser.reset();
    parser.setOscHandlerFallback((code: number, action: string, value: string | boolean) => {
      if (action === 'START') data = '';
      else if (action === 'PUT') data += value;
      else if (value && code >= 0 && code < 1e9 && !torn()) found.push([code, data]);
    });
    parser.setEscHandlerFallback((final: number) => final === 0x63 && found.push('reset'));
    for (; at < points.length; at++) parser.parse(Uint32Array.of(points[at].codePointAt(0)), 1);
    return found;
  };
}

const openers = [
  '\x1b]',
  '\x1b]0;',
  '\x1b]9;',
  '\x1b]777;notify;',
  '\x1b]7501',
  '\x1bPtmux;\x1b',
  '\x1b_G',
  '\x1b[',
  '\x1b(',
];
const closers = ['\x07', '\x1b\\', '\x1b\x1b\\', '\x9c', '\x18', '\x1a', '\x1b'];
const filler = [...';][\\c1mq \r\n\0\x7f\x85\x9b\x90\xa0Âé✳😀\ufeff'];
const streams = fc
  .array(fc.oneof(...[openers, closers, filler, filler].map((words) => fc.constantFrom(...words))), { size: 'medium' })
  .map((words) => words.join(''));

test("the scanner finds what xterm.js's parser finds, in random streams cut at random", () => {
  const oracle = createOracle();
  let sequences = 0;
  fc.assert(
    fc.property(streams, chunkSizes, (text, sizes) => {
      const expected = oracle(text);
      sequences += expected.length;
      expect(scan(...cut(Buffer.from(text), sizes))).toEqual(expected);
    }),
    { seed: SEED, numRuns: 5000 },
  );
  expect(sequences).toBeGreaterThan(5000);
});

test('after any bytes at all, split anywhere, the next sequence is read', () => {
  const junk = fc.array(
    fc.oneof(
      fc.uint8Array(),
      streams.map((text) => Buffer.from(text)),
    ),
    { maxLength: 6 },
  );
  fc.assert(
    fc.property(junk, chunkSizes, (before, sizes) => {
      const bytes = Buffer.concat([...before, Buffer.from('\x1b]7501;state=blocked:app=last\x07')]);
      const tracker = createTracker();
      for (const chunk of cut(bytes, sizes)) tracker.write(chunk);
      expect(scan(...cut(bytes, sizes))).toEqual(scan(bytes));
      expect(tracker.mark).toMatchObject({ source: 'last', state: 'waiting' });
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

test('asking for some codes finds those, and only those', () => {
  fc.assert(
    fc.property(streams, (text) => {
      const found: unknown[] = [];
      createScanner({ codes: [9, 7501], osc: (...osc) => found.push(osc) }).write(text);
      expect(found).toEqual(scan(text).filter((osc) => [9, 7501].includes(osc[0])));
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

test('4096 bytes are kept, and one more is too many', () => {
  const data = 'x'.repeat(4094);
  expect(scan(`\x1b]2;${data}\x07`, `\x1b]2;${data}\x9c`, `\x1b]2;${data}x\x07`)).toEqual([[2, data], [2, data], [2]]);
});

test('an inline image is skipped, and the sequence after it is read', () => {
  const image = Array(16).fill(Buffer.alloc(1 << 20, 'A'));
  expect(scan('\x1b]1337;File=inline=1:', ...image, '\x07\x1b]9;after\x07')).toEqual([[1337], [9, 'after']]);
});
