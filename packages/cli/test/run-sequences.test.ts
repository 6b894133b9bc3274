import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEditor } from '../src/run/sequences.ts';

const bytes = (text: string) => Buffer.from(text, 'latin1');
const WORDS = [
  '\x1b',
  '\x1b]0;',
  '\x1bPtmux;',
  '\x1b_G',
  '\x1b[',
  '\x1b\\',
  '\x07',
  '\x18',
  '1;',
  'm',
  '\xe2',
  '\x9c',
  '\xff',
];

test('any stream, however cut, passes byte for byte', () => {
  const word = fc.constantFrom(...WORDS, 'x'.repeat(9000));
  fc.assert(
    fc.property(fc.array(fc.array(word).map((words) => words.join(''))), (chunks) => {
      const editor = createEditor((sequence) => sequence);
      // Nothing may stay held behind this.
      const all = [...chunks, '\x18\x1b[m\x1b[m'];
      expect(all.map((chunk) => editor.write(bytes(chunk)).toString('latin1')).join('')).toBe(all.join(''));
    }),
    { seed: 7501, numRuns: 1000 },
  );
});

test('each whole sequence is edited once, even when it comes a byte at a time', () => {
  const sequences = [
    '\x1b[1;31m',
    '\x1b]0;a\x1b\\',
    '\x1bPtmux;\x1b\x1b]9;b\x1b\x1b\\\x1b\\',
    '\x1b(B',
    '\x1b_Gc\x1b\\',
  ];
  const seen: string[] = [];
  const editor = createEditor((sequence) => `<${seen.push(sequence)}>`);
  expect([...sequences.join('-')].map((char) => editor.write(bytes(char))).join('')).toBe('<1>-<2>-<3>-<4>-<5>');
  expect(seen).toEqual(sequences);
});

test.each([
  ['a character', 'a\xe2\x9c', '\xb3'],
  ['an image', `\x1b]1337;File=:${'A'.repeat(9000)}`, '\x07'],
  ['an image for tmux', `\x1bPtmux;\x1b\x1b_G${'A'.repeat(9000)}\x1b\x1b\\`, '\x1b\\'],
])('the middle of %s is no place for another writer', (_, start, rest) => {
  const editor = createEditor((sequence) => sequence);
  expect(editor.write(bytes(start))).toEqual(bytes(start));
  expect(editor.isBetween()).toBe(false);
  expect(editor.write(bytes(rest))).toEqual(bytes(rest));
  expect(editor.isBetween()).toBe(true);
});
