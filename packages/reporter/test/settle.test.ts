import { beforeEach, expect, test, vi } from 'vitest';
import { derive, describe } from '../src/activity.ts';
import { clock } from '../src/node/index.ts';
import { createSettler } from '../src/settle.ts';

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  return vi.useRealTimers;
});

/** A number is a wait. Gives each change with its time. */
function settle(...steps) {
  const shown = [];
  const settler = createSettler(clock, (activity) => shown.push(`${Date.now()} ${describe(activity)}`));
  for (const step of [...steps, 1000]) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else settler.propose(typeof step === 'string' ? { state: step } : step);
  }
  return shown;
}

test('waiting outranks running, which outranks the outcome', () => {
  const outcome = { state: 'failed' };
  expect(derive({ dialog: 'plan', busy: true, outcome })).toEqual({ state: 'waiting', reason: 'plan' });
  expect(derive({ busy: true, outcome })).toEqual({ state: 'running' });
  expect(derive({ busy: false, outcome })).toEqual(outcome);
  expect(derive({ busy: false })).toBeUndefined();
});

test('only changes are sent, and no clear before anything was shown', () => {
  expect(settle(undefined, 'running', 'running', 'waiting', undefined, undefined)).toEqual([
    '0 running',
    '0 waiting',
    '0 cleared',
  ]);
});

test('an outcome is held for 100 ms, which a repeat does not extend', () => {
  expect(settle('running', 'completed', 60, 'completed')).toEqual(['0 running', '100 completed']);
});

test('an outcome between chained turns never shows', () => {
  expect(settle('running', 'completed', 99, 'running', 500, 'failed')).toEqual(['0 running', '699 failed']);
});

test('a clear drops a held outcome', () => {
  expect(settle('running', 'completed', 50, undefined)).toEqual(['0 running', '50 cleared']);
});

test('a state with a hold shows only if it lasts, or at once when the hold is lifted', () => {
  const held = { state: 'running', holdMs: 250 };
  expect(settle('waiting', held, 70, 'interrupted')).toEqual(['0 waiting', '170 interrupted']);
  vi.setSystemTime(0);
  expect(settle('waiting', held, 70, 'running')).toEqual(['0 waiting', '70 running']);
});

test('a hold that changes its length still counts from when the state began', () => {
  const held = { state: 'completed', holdMs: 3000 };
  expect(settle('running', held, 30, 'completed')).toEqual(['0 running', '100 completed']);
  vi.setSystemTime(0);
  expect(settle('running', held, 400, 'completed')).toEqual(['0 running', '400 completed']);
  vi.setSystemTime(0);
  expect(settle('running', 'completed', 50, held, 500, 'running')).toEqual(['0 running']);
});
