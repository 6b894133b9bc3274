import { readFileSync } from 'node:fs';
import { describe } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { READERS as V1 } from '../src/events-v1.ts';
import { READERS as V2 } from '../src/events-v2.ts';
import { fold } from '../src/fold.ts';

/** Raw events of OpenCode 1.19.5 and 2.2.5. */
const eventsOf = (name) =>
  readFileSync(new URL(`payloads/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .flatMap(({ type, properties, data }) => (properties ? V1[type]?.(properties) : V2[type]?.(data)) ?? []);

const CASES = [
  ['v1-interrupt-before-request', ['running', 'interrupted']],
  ['v1-fail-401', ['running', 'failed auth']],
  ['v1-question', ['running', 'waiting question', 'running', 'completed']],
  ['v1-resume-old-child', ['running', 'completed']],
  ['v2-fail', ['running', 'failed error']],
  ['v2-question', ['running', 'waiting question', 'running', 'completed']],
  ['v2-deny', ['running', 'waiting permission', 'running', 'interrupted']],
  ['v2-subagent', ['running', 'completed']],
];

test.each(CASES)('%s passes through %j', (name, expected) => {
  let facts = fold.initial;
  const states = eventsOf(name).map((event) => {
    facts = fold.step(facts, event);
    return describe(fold.activity(facts));
  });
  expect(states.filter((state, index) => state !== states[index - 1])).toEqual(expected);
});

test('an answer that comes as a call of the tool for structured output is an answer', () => {
  const read = (more) =>
    V1['message.updated']({ info: { sessionID: 'a', role: 'assistant', finish: 'tool-calls', ...more } });
  expect([read().callsTools, read({ structured: {} }).callsTools, read({ role: 'user' })]).toEqual([
    true,
    false,
    undefined,
  ]);
});

test('no question, answer, command, path or error text is kept', () => {
  const events = CASES.flatMap(([name]) => eventsOf(name));
  expect(JSON.stringify(events)).not.toMatch(/colour|Red|sleep|MOCK|word|\/home/);
});

test.each([undefined, null, '', '{"sessionID":', 7, [], {}, { sessionID: 7 }, { info: null, part: null, form: null }])(
  'no reader makes an event of %j',
  (payload) => {
    const readers = [...Object.values(V1), ...Object.values(V2)];
    expect(readers.flatMap((read) => read(payload) ?? [])).toEqual([]);
  },
);

test('50 MB of text is dropped from an event, and refused as an id', () => {
  const huge = 'x'.repeat(50_000_000);
  expect(V1['session.error']({ sessionID: 'a', error: { name: 'APIError', data: { message: huge } } })).toEqual({
    type: 'stopping',
    session: 'a',
    outcome: { state: 'failed', reason: 'error' },
  });
  expect(V1['session.status']({ sessionID: huge, status: { type: 'busy' } })).toBeUndefined();
});
