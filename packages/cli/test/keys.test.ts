import { expect, test } from 'vitest';
import { isFromUser } from '../src/run/keys.ts';

test.each([
  ['a letter', 'a', true],
  ['Esc', '\x1b', true],
  ['an arrow', '\x1b[A', true],
  ["a key in kitty's protocol", '\x1b[97;5u', true],
  ['a click', '\x1b[<0;9;9M', true],
  ['the focus coming in', '\x1b[I', true],
  ['the focus leaving', '\x1b[O', false],
  ['a mouse that moves', '\x1b[<35;9;9M', false],
  ['answers to queries', '\x1b[?62;4c\x1b[3;1R\x1b]11;rgb:0/0/0\x1b\\\x1bP>|kitty\x1b\\\x1b[?1u', false],
  ['reports of a new size and theme', '\x1b[48;40;110;640;880t\x1b[?997;1n', false],
])('%s: %j shows that the user is there: %s', (_, input, isThere) =>
  expect(isFromUser(Buffer.from(input))).toBe(isThere),
);
