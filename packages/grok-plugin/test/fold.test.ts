import { readFileSync } from 'node:fs';
import { describe as nameOf } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { modeOf } from '../src/cli.ts';
import { fold } from '../src/fold.ts';
import { readHook } from '../src/hooks.ts';
import { readLogLine, readTurnLine, readUpdateLine } from '../src/lines.ts';

const linesOf = (name: string) =>
  readFileSync(new URL(`payloads/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
const hooksOf = (name: string) => linesOf(name).flatMap((line) => readHook(line) ?? []);
const joined = (session: string) => ({ type: 'joined', session, at: 0, home: '/home/user/.grok' });

/** The changes of activity, with none held back. */
function play(events) {
  let facts = fold.step(fold.initial, joined(events[0].session) as never);
  const states = events.map((event) => {
    facts = fold.step(facts, event);
    return nameOf(fold.activity(facts));
  });
  return states.filter((state, index) => state !== (states[index - 1] ?? 'cleared'));
}

test.each([
  ['hooks-approve', ['running', 'waiting permission', 'completed']],
  ['hooks-plan', ['running', 'waiting plan', 'completed']],
  ['hooks-early-interrupt', ['running', 'completed', 'running', 'cleared']],
  ['hooks-late-stop', ['running', 'completed']],
])('hooks alone turn %s into %j', (name, states) => {
  expect(play(hooksOf(name)).slice(0, states.length)).toEqual(states);
});

test('a Stop hook does not end a turn that the files report, since another hook may block it', () => {
  const hooks = hooksOf('hooks-approve');
  const { session, at } = hooks[0];
  expect(play([{ type: 'working', by: 'files', session, at }, ...hooks])).toEqual(['running']);
});

test('the hooks of a turn that the files have ended reopen nothing', () => {
  const hooks = hooksOf('hooks-approve');
  const { session, at } = hooks.at(-1);
  const ended = { type: 'ended', session, at, outcome: { state: 'interrupted' } };
  expect(play([ended, ...hooks])).toEqual(['interrupted']);
});

test('the running between two dialogs is held back, and the running after the last is not held for long', () => {
  let facts = fold.step(fold.initial, joined('a') as never);
  const holds = linesOf('events-approve-twice').flatMap((line) => {
    const event = readTurnLine(line, 'a');
    if (event) facts = fold.step(facts, event);
    return event?.type === 'resolved' ? fold.activity(facts) : [];
  });
  expect(holds).toEqual([0, 1].map(() => ({ state: 'running', holdMs: 50 })));
});

const inTurn = (...changes) =>
  [{ type: 'hooked' }, { type: 'working', by: 'files' }, ...changes].map((change) => ({
    ...change,
    session: 'a',
    at: 1,
  }));
const REQUEST = { type: 'requested' };

test.each([
  [true, 'running'],
  [false, 'waiting permission'],
])("with the start hooks, after a dialog that was reviewed (%s), the reply's next request is %s", (reviewed, last) => {
  const dialog = [REQUEST, { type: 'notified', dialog: 'permission', reviewed }, { type: 'resolved' }];
  expect(play(inTurn(...dialog, REQUEST)).at(-1)).toBe(last);
  // The mode may have changed by the next reply.
  expect(play(inTurn(...dialog, { type: 'working', by: 'files' }, REQUEST)).at(-1)).toBe('running');
});

test("once the plugin's own hooks are loaded, a request is a dialog only when a hook says so", () => {
  const turn = [{ type: 'working', by: 'hooks' }, { type: 'working', by: 'files' }, REQUEST];
  const events = [...turn, { type: 'notified', dialog: 'permission' }].map((each) => ({
    ...each,
    session: 'a',
    at: 1,
  }));
  expect(play(events.slice(0, -1))).toEqual(['running']);
  expect(play(events)).toEqual(['running', 'waiting permission']);
});

test('the start hooks report no turn, so an unknown format still clears the outcome', () => {
  const dialog = [REQUEST, { type: 'notified', dialog: 'permission', reviewed: false }];
  const end = { type: 'ended', outcome: { state: 'completed' } };
  expect(play(inTurn(...dialog, end, { type: 'lost' })).slice(-2)).toEqual(['completed', 'cleared']);
});

test('a `/compact` whose line is written after its end shows nothing', () => {
  const row = (ts, msg, ctx) => readLogLine(JSON.stringify({ ts: `2026-12-26T04:35:${ts}Z`, sid: 'a', msg, ctx }));
  const start = row('51.495', 'prompt.drain', { kind: 'command', remaining_in_queue: 0, prompt_len: 8 });
  const cancel = row('51.718', 'shell.cancel.processing', { prompt_id: null, trigger: 'ctrl_c' });
  expect(play([start, cancel])).toEqual(['running', 'interrupted']);
  expect(play([cancel, start])).toEqual([]);
});

test('a prompt that quotes the line of a `!` command is not taken for one', () => {
  const read = (content) => {
    const update = { sessionUpdate: 'user_message_chunk', content };
    return readUpdateLine(JSON.stringify({ params: { update, _meta: { agentTimestampMs: 1 } } }), 'a');
  };
  const command = { type: 'text', text: 'ls', _meta: { bash_command: 'ls' } };
  expect(read(command)).toEqual({ type: 'working', by: 'shell', session: 'a', at: 1 });
  expect(read({ type: 'text', text: JSON.stringify(command) })).toBeUndefined();
});

test.each(['not json', '{"time":1,"kind":"turn"}', '{"ts":7,"type":"turn_ended"}', 'null'])(
  'the line %s ends what was known of the session',
  (line) => {
    const [start] = linesOf('events-approve-twice');
    expect(play([start, line].map((each) => readTurnLine(each, 'a')))).toEqual(['running', 'cleared']);
  },
);

test('a kind of line that is new changes nothing', () => {
  expect(readTurnLine('{"ts":"2026-12-26T04:35:51.495Z","type":"constructor"}', 'a')).toBeUndefined();
});

test("events hold none of the user's text", () => {
  expect(JSON.stringify(['hooks-approve', 'hooks-plan'].map(hooksOf))).not.toMatch(/please|scratch|word1/);
});

test('the facts stay the same size over 10,000 turns, sessions and subagents', () => {
  let facts = fold.initial;
  const sizes = [];
  for (let at = 10_000; at < 20_000; at++) {
    const [session, child] = [`s${at}`, `c${at}`];
    const events = [
      { ...joined(session), at },
      { type: 'working', by: 'files', session, at },
      { type: 'spawned', session: child, parent: session, at },
      { type: 'ended', session: child, at },
      { type: 'ended', session, at, outcome: { state: 'completed' } },
    ];
    facts = events.reduce(fold.step, facts);
    if (at % 1000 === 999) sizes.push(JSON.stringify(facts).length);
  }
  expect(new Set(sizes).size).toBe(1);
});

test.each([
  ['grok', 'interactive'],
  ['grok --agent reviewer --continue', 'interactive'],
  ['grok why does the agent stdio mode hang', 'interactive'],
  ['/opt/my agent tools/grok --sandbox strict', 'interactive'],
  ['grok -p fix it', 'headless'],
  ['grok -m fast --single=hi', 'headless'],
  ['grok --prompt-file task.md', 'headless'],
  ['grok -p explain grok agent stdio', 'headless'],
  ['grok agent stdio', 'server'],
  ['grok agent --no-leader --model grok-4 stdio', 'server'],
  ['grok --cwd /work agent serve --bind 127.0.0.1:2419', 'server'],
  ['/x/grok-native agent leader --no-exit-on-disconnect --relay-on-demand', 'daemon'],
])('`%s`, split into words as `ps` gives it, is %s', (command, mode) => {
  expect(
    modeOf(
      command
        .replace(/^.*?grok\S*/, '')
        .split(' ')
        .slice(1),
    ),
  ).toBe(mode);
});

test('a turn that starts just as another Grok loads the session is held back, until that Grok has named its tab', () => {
  const [start] = linesOf('events-approve-twice');
  const loading = '{"ts":"2026-12-25T17:27:30.606Z","type":"mcp_config_resolved","servers":[],"disabled":[]}';
  const events = [joined('a'), ...[loading, start].map((line) => readTurnLine(line, 'a'))];
  expect(fold.activity(events.reduce(fold.step, fold.initial))).toEqual({ state: 'running', holdMs: 500 });
});

test("the loop guard's line makes its own turn a failure, before that turn's end or after it, and no later turn", () => {
  const working = (at) => ({ type: 'working', by: 'files', session: 's', at });
  const ended = (at) => ({ type: 'ended', outcome: { state: 'completed' }, session: 's', at });
  const looped = { type: 'looped', session: 's', at: 10 };
  expect(play([working(10), looped, ended(20)])).toEqual(['running', 'failed error']);
  expect(play([working(10), ended(20), looped]).at(-1)).toBe('failed error');
  expect(play([working(10), ended(20), working(30), ended(40), looped]).at(-1)).toBe('completed');
});
