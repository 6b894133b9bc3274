import { mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { measureStillness } from '../src/stillness.ts';
import { STILL_MS, SWEEP_MS } from '../src/timing.ts';

const SWEEPS = Math.ceil(STILL_MS / SWEEP_MS);

/** A file stands for the terminal. It was last written to `age` seconds before its tab was opened. */
function open(age = 0) {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-still-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tty = join(folder, 'tty');
  const stillness = measureStillness(tty);
  let drawnAt = Date.now() / 1000 - age;
  const draw = () => utimesSync(tty, 0, ++drawnAt);
  writeFileSync(tty, '');
  draw();
  const isStillWithin = (sweeps) => Array.from({ length: sweeps }, stillness.sweep).includes(true);
  return { ...stillness, draw, isStillWithin };
}

test('a terminal is still after a whole minute with no redraw and no event', () => {
  const { draw, reset, isStillWithin } = open();
  expect(isStillWithin(SWEEPS - 1)).toBe(false);
  draw();
  expect(isStillWithin(SWEEPS - 1)).toBe(false);
  reset();
  expect(isStillWithin(SWEEPS - 1)).toBe(false);
  expect(isStillWithin(1)).toBe(true);
});

test("a system that does not keep a terminal's times never has a still one", () => {
  expect(open(3600).isStillWithin(3 * SWEEPS)).toBe(false);
});
