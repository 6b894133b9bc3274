// The orders of events that a live run gives only by chance. The scenarios' recordings cover the usual ones.
import { describe } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { readHook, readLine } from '../src/events.ts';
import { read } from '../src/files.ts';
import { fold, MAX_ENTRIES } from '../src/fold.ts';

const began = (at, by = 'file') => ({ type: 'began', by, turn: 'prompt', at });
const calling = (at) => ({ ...began(at), callsModel: true });
const answer = (at, isAnswer = true) => ({ type: 'replied', isAnswer, at });
const callEnded = (at) => ({ type: 'call-ended', at });
const ended = (at, state = 'completed', by = 'file') => ({ type: 'ended', by, outcome: { state }, at });
const asked = (at, id, agent = undefined) => ({ type: 'asked', id, dialog: 'permission', agent, at });
const notified = (at) => ({ type: 'notified', dialog: 'permission', at });
const answered = (at, id, more = {}) => ({ type: 'answered', id, at, ...more });
const submitted = (at) => ({ type: 'submitted', at });
const intercepted = (at, isAnswered) => ({ type: 'intercepted', isAnswered, at });
const working = (at, value) => ({ type: 'working', working: value, at });

const factsAfter = (...events) =>
  [{ type: 'joined', home: '/home', at: 0 }, ...events]
    .map((event) => ({ session: 'one', ...event }))
    .reduce(fold.step, fold.initial);
const after = (...events) => fold.activity(factsAfter(...events));

test.each([
  ['a request that a rule or a model answers', 'running', [began(1), asked(2, 'a')]],
  ['a hook that comes after its answer', 'running', [began(1), asked(2, 'a'), answered(4, 'a'), notified(3)]],
  ['a hook that comes before older lines', 'waiting permission', [notified(4), began(1), answered(2, 'tool')]],
  ['a tool that ends beside a dialog', 'waiting permission', [began(1), asked(2, 'a'), notified(3), answered(4, 'b')]],
  ["a subagent's dialog after the turn", 'waiting permission', [began(1), asked(2, 'a', 'x'), notified(3), ended(4)]],
  ['a stop hook that another may block', 'running', [began(1), ended(2, 'completed', 'hook')]],
  [
    'a first turn that is over before its lines come',
    'completed',
    [began(1, 'hook'), ended(3, 'completed', 'hook'), began(2)],
  ],
  ['an answer with no stop hook', 'completed', [calling(1), answer(2), working(3, false)]],
  ['an answer with no stop hook, read after the flag', 'completed', [calling(1), working(3, false), answer(2)]],
  ['an answer before the flag of its turn is set', 'running', [working(1, false), calling(2), answer(3)]],
  ['a flag that is written after its turn', 'failed', [began(1), ended(2, 'failed'), working(3, true)]],
  [
    'an interrupt during slow stop hooks',
    'interrupted',
    [calling(1), answer(2), callEnded(3), ended(900, 'interrupted'), ended(5000)],
  ],
  [
    'a turn after one that was interrupted before its stop hooks',
    'completed',
    [calling(1), answer(2), callEnded(3), ended(4, 'interrupted'), began(900), ended(902)],
  ],
  [
    "a dialog's hook that is dated after the interrupt",
    'interrupted',
    [calling(1), asked(2, 'a'), answered(30, 'a'), notified(34), ended(10, 'interrupted')],
  ],
  [
    "a dialog's hook that comes after the interrupt",
    'interrupted',
    [calling(1), ended(10, 'interrupted'), asked(12, 'a'), notified(34)],
  ],
  [
    'a plan that is recorded after the interrupt',
    'interrupted',
    [calling(1), ended(10, 'interrupted'), { ...asked(12, 'a'), dialog: 'plan' }],
  ],
  [
    'an approval in the turn after a request that an interrupt left open',
    'running',
    [
      calling(1),
      ended(2, 'interrupted'),
      asked(3, 'a'),
      began(900),
      asked(901, 'b'),
      notified(902),
      answered(903, 'b'),
    ],
  ],
  [
    "a subagent's hook just after its parent's interrupt",
    'waiting permission',
    [calling(1), { type: 'agent-began', agent: 'x', at: 2 }, ended(10, 'interrupted'), notified(34)],
  ],
  ['a hook of the turn after an interrupt', 'waiting permission', [calling(1), ended(2, 'interrupted'), notified(900)]],
  ['an interrupt of what a turn left behind', 'interrupted', [calling(1), ended(2), ended(1000, 'interrupted')]],
  [
    'a queued prompt that is recorded after its interrupt',
    'interrupted',
    [calling(1), answer(2), ended(3), ended(65, 'interrupted'), began(85), calling(109), callEnded(110)],
  ],
  [
    'a queued prompt that outlives an interrupt',
    'running',
    [calling(1), ended(2, 'interrupted'), began(109), calling(148), answer(400, false), callEnded(401)],
  ],
  [
    'an interrupt with an earlier time than its prompt',
    'interrupted',
    [began(1), ended(2), began(82), ended(80, 'interrupted'), calling(90), callEnded(91)],
  ],
  [
    'a compaction whose hook comes before the last end',
    'running',
    [began(1), { ...began(3, 'hook'), turn: 'compaction' }, ended(2)],
  ],
  [
    'an interrupt of the call after an answer',
    'interrupted',
    [calling(1), answer(2), calling(3), ended(4, 'interrupted')],
  ],
  [
    'an empty call after an interrupted tool',
    'interrupted',
    [calling(1), ended(2, 'interrupted'), answered(3, 'tool'), callEnded(4), calling(5), callEnded(6)],
  ],
  [
    'a call that answers a shell after an interrupt',
    'running',
    [calling(1), ended(2, 'interrupted'), callEnded(3), calling(4), answer(5, false), callEnded(6)],
  ],
  [
    'a prompt after an interrupt, whose first call has no reply',
    'running',
    [calling(1), ended(2, 'interrupted'), callEnded(3), began(1004), calling(1005), callEnded(1006)],
  ],
  [
    'a call that answers a shell after a prompt was stopped in a hook',
    'running',
    [submitted(1), ended(2, 'interrupted'), began(3), calling(4), callEnded(5), calling(6)],
  ],
  ['a prompt after a refused one', 'running', [submitted(1), intercepted(2, false), began(3)]],
  [
    'a first prompt that is refused before its hook comes',
    'interrupted',
    [submitted(2), intercepted(3, false), began(1, 'hook')],
  ],
  ['a session that is closed mid-turn', 'cleared', [began(1), ended(2), began(3), { type: 'left', at: 4 }]],
  ['an automatic compaction that ends', 'running', [began(1), { ...ended(2), type: 'compacted' }]],
])('%s gives %s', (_, shown, events) => {
  expect(describe(after(...events))).toBe(shown);
});

test.each([0, 1, 2, 3])('an interrupt at place %i among the last lines of a turn leaves an outcome', (place) => {
  const lines = [answer(2), callEnded(4), ended(6)].toSpliced(place, 0, ended(2 * place + 1, 'interrupted'));
  expect(describe(after(calling(0), ...lines))).toMatch(/^(completed|interrupted)$/);
});

test('an outcome is held while Copilot says that it works, unless a shell explains that', () => {
  const turn = [began(1), working(2, true)];
  expect(after(...turn, ended(4))).toEqual({ state: 'completed', holdMs: 3000 });
  expect(after(...turn, ended(4), working(5, false))).toEqual({ state: 'completed' });
  expect(after(...turn, answered(3, 'a', { leftShell: true }), ended(4))).toEqual({ state: 'completed' });
});

test('a call that may be empty does not flash `running` over an interrupt', () => {
  const stopped = [calling(1), ended(2, 'interrupted'), callEnded(3)];
  expect(after(...stopped, calling(4))).toEqual({ state: 'running', holdMs: 200 });
  expect(after(...stopped, began(1004), calling(1005))).toEqual({ state: 'running' });
});

test('a hook that comes after the lines of its turn changes nothing', () => {
  expect(factsAfter(began(2), calling(3), began(1, 'hook'))).toEqual(factsAfter(began(2), calling(3)));
});

test.each([
  ['just before its hook', -1, 'interrupted'],
  ['at the time of its hook', 0, 'interrupted'],
  ['by an earlier run', -2000, 'running'],
])('with an interrupt logged %s, a first prompt is right in either order', (_, offset, shown) => {
  const timestamp = Date.parse('2026-12-29T03:00:00Z');
  const abort = JSON.stringify({ type: 'abort', timestamp: new Date(timestamp + offset), data: {} });
  const payload = JSON.stringify({ sessionId: 'one', timestamp, initialPrompt: 'Go' });
  const { session, at, change } = readHook('sessionStart', payload);
  const steps = [
    (tab) => read(tab, '/home/session-state/one/events.jsonl', [abort], 'new'),
    (tab) => tab.dispatch({ ...change, session, at }),
  ];
  for (const order of [steps, steps.toReversed()]) {
    const tab = {
      facts: fold.step(fold.initial, { type: 'joined', home: '/home', session, at }),
      dispatch(event) {
        tab.facts = fold.step(tab.facts, event);
      },
    };
    for (const step of order) step(tab);
    expect(describe(fold.activity(tab.facts))).toBe(shown);
  }
});

test('the facts stay bounded', () => {
  const many = (make) => Array.from({ length: 1000 }, (_, index) => make(`${index}`));
  const [session] = factsAfter(
    ...many((id) => asked(1, id)),
    ...many((agent) => ({ type: 'agent-began', agent })),
  ).sessions;
  const { sessions } = factsAfter(...many((id) => ({ type: 'joined', session: id, at: 1 })));
  expect([session.requests, session.agents, sessions].map(({ length }) => length)).toEqual(Array(3).fill(MAX_ENTRIES));
});

test.each(['', '[]', 'null', '{"half": ', '{"type":"abort","timestamp":"soon","data":{}}'])(
  '%j is not read',
  (text) => {
    expect([readLine(text), readHook('agentStop', text)]).toEqual([undefined, undefined]);
  },
);

test('a session id that would leave its folder is refused', () => {
  const payload = (sessionId) => JSON.stringify({ sessionId, timestamp: 1 });
  expect(readHook('sessionStart', payload('a-1'))).toMatchObject({ session: 'a-1' });
  expect(readHook('sessionStart', payload('../a'))).toBeUndefined();
});

test('a failure is still read when one of its fields changes type', () => {
  const line = { type: 'session.error', timestamp: '2026-12-29T03:00:00Z', data: { errorType: {}, statusCode: 429 } };
  expect(readLine(JSON.stringify(line)).change.outcome).toEqual({ state: 'failed', reason: 'rate_limit' });
});
