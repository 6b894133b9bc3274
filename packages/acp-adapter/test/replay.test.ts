import { readdirSync, readFileSync } from 'node:fs';
import { createSettler, describe as nameOf } from '@dirigo/reporter';
import { afterEach, expect, test, vi } from 'vitest';
import { readEvent } from '../src/events.ts';
import { fold } from '../src/fold.ts';

// The recordings come from Grok Build 1.0.41. They keep only the messages and fields that could affect a state.
const folder = new URL('recordings/', import.meta.url);
const EXPECTED = {
  approve: 'running, waiting permission, running, completed',
  'background-task': 'running, completed, running, completed',
  'cancel-at-permission': 'running, waiting permission, running, waiting permission, running, completed',
  close: 'running, cleared',
  deny: 'running, waiting permission, interrupted',
  'fail-400': 'running, failed error',
  'fail-401': 'running, failed auth',
  'fail-429': 'running, failed rate_limit',
  interrupt: 'running, interrupted',
  load: 'running, completed',
  'permission-cancelled': 'running, waiting permission, interrupted',
  plan: 'running, waiting plan, running, completed',
  question: 'running, waiting question, running, completed',
  queued: 'running, completed',
  retry: 'running, completed',
  subagent: 'running, waiting permission, running, waiting permission, running, completed',
  unauthenticated: '',
  'unknown-request': 'running, waiting permission, running, waiting question, running, completed',
};

const read = (name) =>
  readFileSync(new URL(`${name}.jsonl`, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

afterEach(() => vi.useRealTimers());

test('every recording has its expected states', () => {
  expect(readdirSync(folder).sort()).toEqual(Object.keys(EXPECTED).map((name) => `${name}.jsonl`));
});

test.each(Object.entries(EXPECTED))('the recording %s shows: %s', (name, expected) => {
  vi.useFakeTimers({ now: 0 });
  const shown = [];
  const after = (ms, call) => clearTimeout.bind(null, setTimeout(call, ms));
  const settler = createSettler({ now: Date.now, after }, (activity) => shown.push(nameOf(activity)));
  let facts = fold.initial;
  for (const { t, from, payload } of read(name)) {
    vi.advanceTimersByTime(t - Date.now());
    const event = readEvent(from, payload);
    if (event) facts = fold.step(facts, event);
    settler.propose(fold.activity(facts));
  }
  vi.runAllTimers();
  expect(shown.join(', ')).toBe(expected);
  expect({ ...facts, last: undefined }).toEqual(fold.initial);
});

test('no event contains a prompt, a command, a path or an error text', () => {
  const events = Object.keys(EXPECTED).flatMap((name) =>
    read(name).map(({ from, payload }) => readEvent(from, payload)),
  );
  expect(JSON.stringify(events)).not.toMatch(/@|rm -rf|word1|\/home|refused with|colour/);
});
