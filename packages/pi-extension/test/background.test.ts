import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchBackground } from '../src/background.ts';
import { BACKGROUND_QUIET_MS } from '../src/timing.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A bus on which `pi-subagents` answers with `runs`, if there are any. */
function watch(runs?: { state: string }[]) {
  const [bus, answers] = [new EventEmitter(), []];
  bus.on('subagents:rpc:v1:request', ({ requestId }) => {
    if (runs) bus.emit(`subagents:rpc:v1:reply:${requestId}`, { data: { asyncSnapshot: { runs } } });
  });
  return { bus, answers, stop: watchBackground(bus, (working) => answers.push(working)) };
}

test('a run whose end is never announced stops counting, but only after its result has had time to start a turn', () => {
  const run = { state: 'running' };
  const { bus, answers } = watch([run, { state: 'failed' }]);
  run.state = 'complete';
  bus.emit('subagent:jobs-changed');
  expect(answers).toEqual([true]);
  vi.advanceTimersByTime(10 * BACKGROUND_QUIET_MS);
  expect(answers).toEqual([true, false]);
});

test('nothing is at work after a reload that removed the package', () => {
  const { answers } = watch();
  vi.advanceTimersByTime(BACKGROUND_QUIET_MS);
  expect(answers).toEqual([false]);
});

test('a watch that was stopped says nothing of the next session', () => {
  const { bus, answers, stop } = watch();
  stop();
  bus.emit('subagent:async-complete');
  vi.advanceTimersByTime(BACKGROUND_QUIET_MS);
  expect(answers).toEqual([]);
});
