import { describe as label } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { eventsOfHook, failureOf, hookSchema, statusOf } from '../src/events.ts';
import { fold } from '../src/fold.ts';

const status = (status) => ({ type: 'status', status });
const start = (agent?) => ({ type: 'turn.start', agent });
const complete = (reason, agent?) => ({ type: 'turn.complete', reason, agent });
const [busy, idle] = [status('busy'), status('idle')];
const answered = [busy, start(), complete('answer'), idle];

const after = (...events) => fold.activity(events.reduce(fold.step, fold.initial));

test('a denied turn is interrupted, though Claude Code calls it answered, and the next turn is not', () => {
  const denied = [busy, start(), status('permission'), { type: 'refused' }, busy, { type: 'denied' }];
  expect(after(...denied)).toEqual({ state: 'running', holdMs: 300 });
  expect(after(...denied, complete('answer'), idle)).toEqual({ state: 'interrupted' });
  expect(after(...denied, complete('answer'), idle, ...answered)).toEqual({ state: 'completed', holdMs: 200 });
});

test('an approval is running at once', () => {
  expect(after(busy, start(), { type: 'refused' }, status('permission'), busy)).toEqual({ state: 'running' });
});

test("when `idle` comes before the turn's end, the outcome waits for it", () => {
  expect(after(busy, start(), idle)).toEqual({ state: 'interrupted', holdMs: 600 });
  expect(after(busy, start(), failureOf('authentication_failed'), idle, complete('error'))).toEqual({
    state: 'failed',
    reason: 'auth',
  });
});

test("a model's refusal is a failure, and a subagent's failure is none", () => {
  expect(label(after(busy, start(), complete('refusal'), idle))).toBe('failed error');
  expect(label(after(busy, start(), start('a'), complete('answer'), complete('error', 'a'), idle))).toBe('completed');
});

test("a teammate's end holds the outcome back until the lead has read its mailbox", () => {
  const [mate, done] = [start('amate-9056'), complete('answer', 'amate-9056')];
  for (const events of [
    [complete('answer'), done],
    [done, complete('answer')],
  ]) {
    expect(after(busy, start(), mate, ...events, idle)).toEqual({ state: 'completed', holdMs: 1600 });
    expect(after(busy, start(), mate, ...events, idle, ...answered)).toEqual({ state: 'completed', holdMs: 200 });
  }
});

test("the gap between a subagent's end and the turn that takes its result is held back", () => {
  const gap = [busy, start(), start('a'), complete('answer'), complete('answer', 'a'), idle];
  expect(after(...gap)).toEqual({ state: 'completed', holdMs: 600 });
  expect(after(...gap, ...answered)).toEqual({ state: 'completed', holdMs: 200 });
});

test('a slash command leaves the outcome standing, unless it starts a turn or earlier work goes on', () => {
  const command = { type: 'command' };
  expect(label(after(...answered, busy, command))).toBe('completed');
  expect(label(after(...answered, command, busy, start()))).toBe('running');
  expect(label(after(busy, start(), complete('answer'), command))).toBe('running');
});

test('behind a panel the mark follows the turns', () => {
  const behind = [busy, start(), start('a'), status('panel'), complete('answer')];
  expect(label(after(...behind))).toBe('running');
  expect(label(after(...behind, complete('answer', 'a')))).toBe('completed');
});

test('an agent that starts while Claude Code is idle moves no mark', () => {
  expect(label(after(...answered, start('helper')))).toBe('completed');
});

test('only the dialog after a plan is a plan', () => {
  const plan = [busy, start(), { type: 'plan' }, status('permission')];
  expect(label(after(...plan))).toBe('waiting plan');
  expect(label(after(...plan, busy, status('permission')))).toBe('waiting permission');
});

test('the facts stay small when subagents never end', () => {
  const events = Array.from({ length: 10_000 }, (_, index) => start(`agent-${index}`));
  expect([busy, ...events].reduce(fold.step, fold.initial).agents).toHaveLength(64);
});

test.each([
  [{ status: 'shell' }, 'idle'],
  [{ status: 'waiting', waitingFor: 'dialog open' }, 'panel'],
  [{ status: 'waiting', waitingFor: 'input needed' }, 'question'],
  [{ status: 'waiting', waitingFor: 'sandbox request' }, 'permission'],
  [{ status: 'waiting', waitingFor: 'something new' }, 'permission'],
])('%j is %s', (state, expected) => {
  expect(statusOf(state).status).toBe(expected);
});

test("a hook's payload gives events with none of its text", () => {
  const recorded = {
    session_id: '335285db-bdb1-4d54-b50e-fefd5ad5c4dc',
    cwd: '/home/user/project',
    hook_event_name: 'StopFailure',
    error: 'unknown',
    last_assistant_message: 'API Error: 400 The mock model refused',
  };
  expect(eventsOfHook(hookSchema.parse(recorded))).toEqual([{ type: 'failure', reason: 'error' }, complete('error')]);
});

test("`completed` is held back for longer than the pause before a queued message's turn", () => {
  expect(after(...answered).holdMs).toBeGreaterThan(115);
});
