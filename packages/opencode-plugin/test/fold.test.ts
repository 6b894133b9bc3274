import { expect, test } from 'vitest';
import { fold, foldWith } from '../src/fold.ts';

const FAILED = { state: 'failed', reason: 'error' };
const COMPLETED = { state: 'completed' };
const INTERRUPTED = { state: 'interrupted' };
const busy = (session = 'a') => ({ type: 'busy', session });
const idle = (session = 'a') => ({ type: 'idle', session });
const message = (callsTools = false) => ({ type: 'message', session: 'a', callsTools });
const error = (session = 'a') => ({ type: 'stopping', session, outcome: FAILED });
const asked = (session = 'a') => ({ type: 'asked', session, id: 'p', dialog: 'permission' });
const refused = { type: 'answered', session: 'a', id: 'p', refused: true };
const child = (awaited, session = 'b') => ({ type: 'subagent', session, parent: 'a', awaited });

const after = (...events) => fold.activity(events.reduce(fold.step, fold.initial));

test('idle after an error stays failed, however often it comes', () => {
  expect(after(busy(), error(), idle(), error(), idle())).toEqual(FAILED);
});

test('an error that the turn gets over is no failure', () => {
  expect(after(busy(), error(), busy(), message(), idle())).toEqual({ state: 'completed' });
});

test('a turn that ends with no answer and no error was interrupted', () => {
  expect(after(busy(), idle())).toEqual(INTERRUPTED);
  expect(after(busy(), message(), message(true), busy(), idle())).toEqual(INTERRUPTED);
  expect(after(busy(), message(), idle(), busy(), idle())).toEqual(INTERRUPTED);
  expect(after(busy(), message(true), busy(), message(), busy(), idle())).toEqual(COMPLETED);
});

test('2.x is believed that a turn succeeded, unless a failure was noted', () => {
  const succeeded = { ...idle(), outcome: COMPLETED };
  expect(after(busy(), succeeded)).toEqual(COMPLETED);
  expect(after(busy(), error(), succeeded)).toEqual(FAILED);
});

test('a fork that goes idle before a queued message holds back every outcome that no event gave', () => {
  const fork = foldWith({ refusalMs: 1, queueMs: 400 });
  const holdAfter = (...events) => fork.activity(events.reduce(fork.step, fork.initial)).holdMs;
  expect(holdAfter(busy(), message(), idle())).toBe(400);
  expect(holdAfter(busy(), message(true), idle())).toBe(400);
  expect(holdAfter(busy(), error(), idle())).toBeUndefined();
});

test("a subagent's idle is not the turn's end", () => {
  expect(after(busy(), child(true), busy('b'), idle('b'))).toEqual({ state: 'running' });
});

test("a background subagent keeps the tab running, and its failure is not the turn's", () => {
  const events = [busy(), child(false), busy('b'), message(), idle()];
  expect(after(...events)).toEqual({ state: 'running' });
  expect(after(...events, error('b'), idle('b'))).toMatchObject({ state: 'completed' });
});

test("a turn's end closes its dialogs and the subagents that it waited for", () => {
  expect(after(busy(), asked(), child(true), busy('b'), asked('b'), message(), idle())).toEqual(COMPLETED);
});

test('a dialog of a turn that has ended reopens nothing', () => {
  expect(after(busy(), message(), idle(), asked())).toEqual({ state: 'completed' });
});

test('after a refusal, running is held back until the turn is seen to go on', () => {
  expect(after(busy(), asked(), refused).holdMs).toBeGreaterThan(0);
  expect(after(busy(), asked(), refused, busy())).toEqual({ state: 'running' });
});

test('under --auto a permission is held back longer, and a question not at all', () => {
  expect(after(busy(), { ...asked(), auto: true }).holdMs).toBeGreaterThan(after(busy(), asked()).holdMs);
  expect(after(busy(), { ...asked(), dialog: 'question', auto: true }).holdMs).toBeUndefined();
});

test('a reset clears an outcome, but not a turn that is still at work', () => {
  expect(after(busy(), idle(), { type: 'reset' })).toBeUndefined();
  expect(after(busy(), { type: 'reset' })).toEqual({ state: 'running' });
});

test("a session that goes away mid-turn does not bring back the last turn's outcome", () => {
  expect(after(busy(), idle(), busy(), { type: 'gone', session: 'a' })).toBeUndefined();
});

test('facts are no larger after 10,000 turns with a subagent each than after 1,000', () => {
  const sizeAfter = (turns) => {
    const ids = Array.from({ length: turns }, (_, turn) => `${100_000 + turn}`);
    const events = ids.flatMap((id) => [busy(), child(true, id), busy(id), asked(id), idle(id), idle()]);
    return JSON.stringify(events.reduce(fold.step, fold.initial)).length;
  };
  expect(sizeAfter(10_000)).toBe(sizeAfter(1000));
});
