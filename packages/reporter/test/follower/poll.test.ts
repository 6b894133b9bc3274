import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { poll, repace } from '../../src/follower/poll.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A caller that notes when it is called, in milliseconds since it began. */
function start(period: number) {
  const began = performance.now();
  const caller = { period, times: [], stop: undefined };
  caller.stop = poll(
    () => caller.times.push(performance.now() - began),
    () => caller.period,
  );
  onTestFinished(caller.stop);
  return caller;
}

test('callers share the shortest of their periods, and the last to stop leaves no timer', () => {
  const [slow, quick] = [start(60), start(20)];
  vi.advanceTimersByTime(50);
  quick.stop();
  vi.advanceTimersByTime(120);
  expect([slow.times, quick.times]).toEqual([
    [20, 40, 100, 160],
    [20, 40],
  ]);
  slow.stop();
  expect(vi.getTimerCount()).toBe(0);
});

test('a period that shortens counts from the last poll', () => {
  const caller = start(60);
  vi.advanceTimersByTime(70);
  caller.period = 20;
  repace();
  vi.advanceTimersByTime(30);
  expect(caller.times).toEqual([60, 80, 100]);
});

test('a period that keeps changing does not put the poll off', () => {
  const caller = start(60);
  for (let ms = 0; ms < 60; ms += 5) {
    caller.period = ms % 10 ? 60 : 59;
    repace();
    vi.advanceTimersByTime(5);
  }
  expect(caller.times).toEqual([60]);
});
