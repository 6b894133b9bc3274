import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSteadyClock } from '../src/node/steady.ts';

const START = 1_800_000_000_000;

beforeEach(() => void vi.useFakeTimers({ now: START }));
afterEach(() => void vi.useRealTimers());

const setClock = (by: number) => vi.setSystemTime(Date.now() + by);

test('times stay as they are while the clock runs or is set forward', () => {
  const steady = createSteadyClock();
  vi.advanceTimersByTime(5000);
  setClock(3_600_000);
  expect([steady(START), steady()]).toEqual([START, Date.now()]);
});

test('after each step back, new times follow the old ones, also one that is read after the step', () => {
  const steady = createSteadyClock();
  for (const elapsed of [1000, 2000]) {
    vi.advanceTimersByTime(500);
    const writtenBefore = Date.now();
    setClock(-30_000);
    vi.advanceTimersByTime(500);
    expect([steady(writtenBefore), steady()]).toEqual([START + elapsed - 500, START + elapsed]);
  }
});
