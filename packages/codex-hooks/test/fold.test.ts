import { describe as show } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { eventOf, hookSchema } from '../src/events.ts';
import { fold } from '../src/fold.ts';
import { currentTurn, fromTurn, readLine } from '../src/rollout.ts';
import { MAX_SESSIONS, sessionOf, sessions } from '../src/sessions.ts';
import { linesOf } from './payloads.ts';

const hooks = (name) =>
  linesOf(name).flatMap((line) => eventOf(hookSchema.parse(JSON.parse(line)), { pid: 1, at: 1 }) ?? []);
const rollout = linesOf('rollout').map(readLine);

function changes(events) {
  let facts = fold.initial;
  const states = events.map((event) => {
    facts = fold.step(facts, event);
    return show(fold.activity(facts));
  });
  return states.filter((state, index) => state !== (states[index - 1] ?? 'cleared'));
}

const turnId = (n) => `01a2b0a0-${String(n).padStart(4, '0')}-7000-8000-000000000000`;
const hook = (type, n, more = {}) => ({ type, thread: 's', session: 's', host: 1, turn: turnId(n), ...more });
const line = (type, n, more = {}) => ({ type, thread: 's', turn: turnId(n), ...more });
const ended = (n, state = 'completed') => line('ended', n, { outcome: { state } });

test.each([
  ['approve', 'waiting permission'],
  ['subagent-approve', 'waiting permission'],
  ['question', 'waiting question'],
])('hooks alone carry %s', (name, waiting) => {
  expect(changes(hooks(name))).toEqual(['running', waiting, 'running', 'completed']);
});

test('the rollout gives each failure, and its reason', () => {
  const events = rollout.map((event) => ({ ...event, thread: 's' }));
  expect(changes([{ type: 'joined', thread: 's', session: 's', host: 1 }, ...events]).join(', ')).toBe(
    'running, completed, running, failed error, running, failed auth, running, failed rate_limit',
  );
});

test.each([
  ['unauthorized', 'auth'],
  ['usage_limit_exceeded', 'rate_limit'],
  ['context_window_exceeded', 'error'],
  [[42], 'error'],
])('the error %j is a failure for %s', (codex_error_info, reason) => {
  const payload = { type: 'task_complete', turn_id: 't', error: { codex_error_info } };
  expect(readLine(JSON.stringify({ type: 'event_msg', payload })).outcome).toEqual({ state: 'failed', reason });
});

test('no event holds a prompt, a command, an answer or an error', () => {
  const kept = JSON.stringify([rollout, ['approve', 'subagent-approve', 'question'].map(hooks)]);
  expect(kept).not.toMatch(/scn:|sleep|build\.sh|May I|colour|DONE|Finished|refused/);
});

test('turns from before a resume are not replayed', () => {
  const { turn } = rollout.at(-1);
  expect(fromTurn(rollout, turn).map(({ type }) => type)).toEqual(['started', 'configured', 'ended']);
  expect(fromTurn(rollout, 'not yet written')).toEqual([]);
});

test('a hook that comes after its turn ended, or after the next began, changes nothing', () => {
  const late = [hook('prompted', 1), hook('asked', 1, { key: 'k', dialog: 'permission' }), hook('stopped', 1)];
  const events = [hook('prompted', 1), ended(1, 'failed'), ...late, hook('prompted', 2), ...late];
  expect(changes(events)).toEqual(['running', 'failed', 'running']);
});

test('a declined call that fires no PostToolUse closes its dialog as it returns', () => {
  const asked = hook('asked', 1, { key: 'k', dialog: 'permission' });
  const [called, returned] = ['called', 'returned'].map((type) => (call) => ({ type, thread: 's', call }));
  const events = [hook('prompted', 1), called('a'), called('b'), asked, returned('a')];
  expect(changes(events)).toEqual(['running', 'waiting permission']);
  expect(changes([...events, returned('b')]).at(-1)).toBe('running');
});

test('the moment between a denied call returning and its turn ending is held back', () => {
  const events = [
    hook('prompted', 1),
    { type: 'called', thread: 's', call: 'a' },
    hook('asked', 1, { key: 'k', dialog: 'permission' }),
    { type: 'returned', thread: 's', call: 'a', at: 1 },
  ];
  const holdAfter = (list) => fold.activity(list.reduce(fold.step, fold.initial)).holdMs;
  expect(holdAfter(events)).toBe(500);
  expect(holdAfter([...events, hook('used', 1, { key: 'k' })])).toBeUndefined();
});

test('a command that ran closes its own dialog at once, even one whose hook is read after it', () => {
  const returned = rollout.find(({ type }) => type === 'returned');
  const called = (call, key) => ({ type: 'called', thread: 's', call, key });
  const asked = (at) => hook('asked', 1, { key: 'k', dialog: 'permission', at });
  const [begun, back] = [[hook('prompted', 1), called(returned.call, 'k')], { ...returned, thread: 's' }];
  const after = (...events) => fold.activity([...begun, ...events].reduce(fold.step, fold.initial));
  expect(after(called('other', 'j'), asked(returned.at - 1), back)).toEqual({ state: 'running' });
  expect(after(back, asked(returned.at - 1))).toEqual({ state: 'running' });
  expect(after(back, asked(returned.at + 1))).toMatchObject({ state: 'waiting' });
});

test("a session's end clears the tab only if the tab has not gone on to another", () => {
  const first = [hook('prompted', 1), ended(1)];
  const left = { type: 'left', session: 's' };
  expect(changes([...first, left])).toEqual(['running', 'completed', 'cleared']);
  expect(changes([...first, hook('prompted', 2, { thread: 'n', session: 'n' }), left]).at(-1)).toBe('running');
});

test('after the clock is set back, the rollout begins a turn whose id is older, but a late hook does not', () => {
  const first = [hook('prompted', 9), ended(9)];
  expect(changes([...first, hook('prompted', 2)])).toEqual(['running', 'completed']);
  expect(changes([...first, line('started', 2), ended(2, 'failed')]).slice(2)).toEqual(['running', 'failed']);
});

test('subagents that have ended are forgotten, and the main thread is not', () => {
  const children = Array.from({ length: 100 }, (_, n) =>
    ['prompted', 'stopped'].map((type) => hook(type, n, { thread: `${n}` })),
  );
  const { threads } = [hook('prompted', 1), ended(1), ...children.flat()].reduce(fold.step, fold.initial);
  expect(threads.map(({ thread }) => thread).join()).toBe('s,92,93,94,95,96,97,98,99');
});

test('only the sessions that were used last are remembered', () => {
  for (let n = 0; n < MAX_SESSIONS * 2; n++) for (const id of ['kept', `${n}`]) sessionOf(id).source ??= `${n}`;
  expect([sessions.size, sessionOf('kept').source, sessions.has('0')]).toEqual([MAX_SESSIONS, '0', false]);
});

test('a turn that never called the model was refused, unless it was a compaction or a `!` command', () => {
  const empty = { ...ended(1), empty: true };
  const after = (...events) => changes([hook('prompted', 1), ...events, empty, empty]).at(-1);
  expect(after(line('configured', 1))).toBe('interrupted');
  expect(after(line('configured', 1), { type: 'compacted', thread: 's' })).toBe('completed');
  expect(after()).toBe('completed');
});

test("a resumed thread's old turn is not taken for the one that SessionStart fired in", () => {
  const at = 0x01a2b0a00001;
  expect(currentTurn([line('started', 1)], at + 100)).toBe(turnId(1));
  expect(currentTurn([line('started', 1)], at + 3_600_000)).toBeUndefined();
  expect(currentTurn([{ ...ended(1), at }], at + 100)).toBeUndefined();
});
