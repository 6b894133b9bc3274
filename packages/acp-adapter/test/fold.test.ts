// These cases are allowed by ACP 1, but appear in no recording.
import { describe as nameOf } from '@dirigo/reporter';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readEvent } from '../src/events.ts';
import { fold } from '../src/fold.ts';

const request = (id, method, sessionId = 'a') => ['client', { id, method, params: { sessionId } }];
const prompt = (id, session?) => request(id, 'session/prompt', session);
const cancel = ['client', { method: 'session/cancel', params: { sessionId: 'a' } }];
const reply = (id, result = {}) => ['agent', { id, result }];
const stop = (id, stopReason = 'end_turn') => reply(id, { stopReason });
const error = (id, code) => ['agent', { id, error: { code, message: '' } }];
const update = (fields, sessionId = 'a') => [
  'agent',
  { method: 'session/update', params: { sessionId, update: fields } },
];
const text = update({ sessionUpdate: 'agent_message_chunk' });
const child = (state) => update({ sessionUpdate: 'subagent_update', sessionId: 'child', state: { state } });
const options = [
  { optionId: 'yes', kind: 'allow_once' },
  { optionId: 'no', kind: 'reject_once' },
];
const ask = (id, sessionId = 'a', kind = 'execute') => [
  'agent',
  {
    id,
    method: 'session/request_permission',
    params: { sessionId, options, toolCall: { toolCallId: `t${id}`, kind } },
  },
];
const choose = (id, optionId) => ['client', { id, result: { outcome: { outcome: 'selected', optionId } } }];

/** The state after each message. */
function states(messages) {
  let facts = fold.initial;
  return messages.map(([from, message]) => {
    const event = readEvent(from, message);
    if (event) facts = fold.step(facts, event);
    return nameOf(fold.activity(facts));
  });
}

const [RUNNING, WAITING] = ['running', 'waiting permission'];

test.each([
  [
    "a client's request and an agent's request with the same id are kept apart",
    [prompt(0), ask(0), choose(0, 'yes'), request(1, 'session/set_mode'), ask(1), reply(1)],
    [RUNNING, WAITING, RUNNING, RUNNING, WAITING, WAITING],
  ],
  ['the ids 1 and "1" differ', [prompt(1), stop('1'), stop(1)], [RUNNING, RUNNING, 'completed']],
  [
    "one session's end leaves another session's turn and dialog open",
    [prompt(1), prompt(2, 'b'), ask(0, 'b'), stop(1), choose(0, 'yes'), error(2, -32603)],
    [RUNNING, RUNNING, WAITING, WAITING, RUNNING, 'failed error'],
  ],
  [
    'waiting lasts until the last dialog is answered',
    [prompt(1), ask(0), ask(1), choose(0, 'yes'), choose(1, 'yes')],
    [RUNNING, WAITING, WAITING, WAITING, RUNNING],
  ],
  [
    'a dialog that is never answered ends with its turn',
    [prompt(1), ask(0), cancel, stop(1, 'cancelled')],
    [RUNNING, WAITING, WAITING, 'interrupted'],
  ],
  [
    'a request that the agent withdraws is no longer waited for',
    [prompt(1), ask(0), ['agent', { method: '$/cancel_request', params: { requestId: 0 } }]],
    [RUNNING, WAITING, RUNNING],
  ],
  ['a request to switch mode is a plan', [ask(0, 'a', 'switch_mode')], ['waiting plan']],
  [
    'reading a file is not waiting, and a failed read is not a refusal',
    [prompt(1), ['agent', { id: 0, method: 'fs/read_text_file', params: {} }], ['client', error(0, -1)[1]], stop(1)],
    [RUNNING, RUNNING, RUNNING, 'completed'],
  ],
  [
    'a turn that answers after a refusal is completed',
    [prompt(1), ask(0), choose(0, 'no'), text, stop(1)],
    [RUNNING, WAITING, RUNNING, RUNNING, 'completed'],
  ],
  [
    'an error after a cancel is an interruption',
    [prompt(1), cancel, error(1, -32603)],
    [RUNNING, RUNNING, 'interrupted'],
  ],
  ['a cancel with nothing running is forgotten', [cancel, prompt(1), stop(1)], ['cleared', RUNNING, 'completed']],
  [
    'a cancel does not carry over to the queued prompt',
    [prompt(1), prompt(2), cancel, stop(1, 'cancelled'), stop(2)],
    [RUNNING, RUNNING, RUNNING, RUNNING, 'completed'],
  ],
  [
    'a subagent keeps the state running after its parent, and its dialog stays open',
    [prompt(1), child('running'), ask(0), stop(1), choose(0, 'yes'), child('idle')],
    [RUNNING, RUNNING, WAITING, WAITING, RUNNING, 'completed'],
  ],
  [
    'replayed history shows nothing, even without a replay flag',
    [request(1, 'session/load'), text, child('running'), reply(1)],
    ['cleared', 'cleared', 'cleared', 'cleared'],
  ],
  [
    'closing a session clears only its own outcome',
    [prompt(1), stop(1), request(2, 'session/close', 'b'), reply(2), request(3, 'session/close'), reply(3)],
    [RUNNING, 'completed', 'completed', 'completed', 'completed', 'cleared'],
  ],
  [
    'a close that fails ends nothing',
    [prompt(1), request(2, 'session/close'), error(2, -32601)],
    [RUNNING, RUNNING, RUNNING],
  ],
])('%s', (_, messages, expected) => {
  expect(states(messages)).toEqual(expected);
});

test.each([
  [stop(1, 'refusal'), 'failed error'],
  [stop(1, 'max_tokens'), 'failed error'],
  [stop(1, 'max_turn_requests'), 'failed error'],
  [stop(1, '_custom'), 'completed'],
  [error(1, -32000), 'failed auth'],
  [error(1, -32800), 'interrupted'],
])('%j gives %s', (ending, expected) => {
  expect(states([prompt(1), ending]).at(-1)).toBe(expected);
});

const many = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();
const turnOf = (sessionId) => [
  'agent',
  { method: '_x.ai/queue/changed', params: { sessionId, runningPromptId: sessionId } },
];

test.each([
  ['prompts', (n) => [prompt(n, `s${n}`)]],
  ['cancelled prompts', (n) => [prompt(n, `s${n}`), ['client', { ...cancel[1], params: { sessionId: `s${n}` } }]]],
  ['dialogs', (n) => [ask(n, `s${n}`)]],
  ['turns', (n) => [turnOf(`s${n}`)]],
  ['subagents', (n) => [update({ sessionUpdate: 'subagent_spawned', child_session_id: `s${n}` })]],
  ['ACP 2 sessions', (n) => [update({ sessionUpdate: 'state_update', state: 'running' }, `s${n}`)]],
  [
    'ACP 2 subagents',
    (n) => [reply('i', { protocolVersion: 2 }), update({ sessionUpdate: 'subagent_update', sessionId: `s${n}` })],
  ],
])('only the newest 1000 %s that never end are kept', (_, make) => {
  const facts = many(1100, make).reduce(
    (facts, [from, message]) => fold.step(facts, readEvent(from, message)),
    fold.initial,
  );
  expect(
    Math.max(
      ...Object.values(facts)
        .filter(Array.isArray)
        .map(({ length }) => length),
    ),
  ).toBe(1000);
  expect(JSON.stringify(facts)).toContain('"s1099"');
  expect(JSON.stringify(facts)).not.toContain('"s99"');
});

test('a request with an id of over 1024 characters is not followed', () => {
  const long = 'x'.repeat(1025);
  expect(states([prompt(long), prompt(1, long), prompt(2, long.slice(1))])).toEqual(['cleared', 'cleared', RUNNING]);
});

test('only the first 32 options of a request are read', () => {
  const options = [...many(32, (n) => ({ optionId: `${n}`, kind: 'reject_once' })), 'not an option'];
  const request = { id: 0, method: 'session/request_permission', params: { options } };
  expect(readEvent('agent', request).refusals).toEqual(many(32, String));
});

test('no JSON value, in any place, makes the fold throw', () => {
  const value = fc.jsonValue({ maxDepth: 2 });
  const method = fc.constantFrom('session/prompt', 'session/update', 'session/request_permission', 'constructor');
  const params = fc.record({ sessionId: value, update: value, options: value, toolCall: value, _meta: value });
  const message = fc.record({ id: value, method, params, result: value, error: value }, { requiredKeys: [] });
  const messages = fc.array(fc.tuple(fc.constantFrom('client', 'agent'), fc.oneof(value, message)));
  fc.assert(fc.property(messages, (list) => states(list).length === list.length));
});
