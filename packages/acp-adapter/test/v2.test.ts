// No agent CLI that Dirigo tests speaks ACP 2, so each message here is checked against the SDK's JSON Schema.
import { createRequire } from 'node:module';
import { createSettler, describe as nameOf } from '@dirigo/reporter';
import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod';
import { readEvent } from '../src/events.ts';
import { fold } from '../src/fold.ts';

const { $defs } = createRequire(import.meta.url)('@agentclientprotocol/sdk/schema/v2/schema.unstable.json');
// zod cannot convert negations and conditions, so the check leaves those constraints out.
const UNSUPPORTED = ['not', 'if', 'then', 'else'];
const definitions = JSON.parse(JSON.stringify($defs, (key, value) => (UNSUPPORTED.includes(key) ? undefined : value)));
const schemas = {};
function valid(name, value) {
  schemas[name] ??= z.fromJSONSchema({ $defs: definitions, $ref: `#/$defs/${name}` });
  schemas[name].parse(value);
  return value;
}

const reply = (id, result = {}) => ['agent', { id, result }];
const error = (id, code) => ['agent', { id, error: valid('Error', { code, message: '' }) }];
const initialize = reply(0, valid('InitializeResponse', { protocolVersion: 2, info: { name: 'a', version: '1' } }));
const request = (id, method, name, params = {}) => [
  'client',
  { id, method, params: valid(name, { sessionId: 'a', ...params }) },
];
const prompt = (id) => request(id, 'session/prompt', 'PromptRequest', { prompt: [{ type: 'text', text: 'Hello' }] });
const accept = (id) => reply(id, valid('PromptResponse', { messageId: `m${id}` }));
const resume = (id, replayFrom?) => request(id, 'session/resume', 'ResumeSessionRequest', { cwd: '/', replayFrom });
const close = (id) => request(id, 'session/close', 'CloseSessionRequest');
const cancel = request(undefined, 'session/cancel', 'CancelSessionNotification');
const update = (sessionUpdate, fields = {}, sessionId = 'a') => [
  'agent',
  { method: 'session/update', params: { sessionId, update: { sessionUpdate, ...fields } } },
];
const state = (state, fields = {}, session?) =>
  update('state_update', valid('StateUpdate', { state, ...fields }), session);
const [running, blocked] = [state('running'), state('requires_action')];
const idle = (stopReason?, fields = {}, session?) => state('idle', { stopReason, ...fields }, session);
const done = idle('end_turn');
const child = (fields = {}, parent?) =>
  update('subagent_update', valid('SubagentUpdate', { sessionId: 'child', ...fields }), parent);
const options = [
  { optionId: 'yes', name: 'Yes', kind: 'allow_once' },
  { optionId: 'no', name: 'No', kind: 'reject_once' },
];
const ask = (kind = 'execute') => {
  const subject = { type: 'tool_call', toolCall: { toolCallId: 't', kind } };
  const params = valid('RequestPermissionRequest', { sessionId: 'a', title: 'Allow?', options, subject });
  return ['agent', { id: 0, method: 'session/request_permission', params }];
};
const choose = (optionId) => ['client', { id: 0, result: { outcome: { outcome: 'selected', optionId } } }];

/** Plays the messages 5 ms apart, and returns what the tab shows. `PAUSE` lets every held state through. */
function shown(messages) {
  vi.useFakeTimers();
  const states = [];
  const after = (ms, call) => clearTimeout.bind(null, setTimeout(call, ms));
  const settler = createSettler({ now: Date.now, after }, (activity) => states.push(nameOf(activity)));
  let facts = fold.initial;
  for (const message of [initialize, ...messages, PAUSE]) {
    const event = message !== PAUSE && readEvent(...message);
    if (event) facts = fold.step(facts, event);
    settler.propose(fold.activity(facts));
    vi.advanceTimersByTime(message === PAUSE ? 1000 : 5);
  }
  return states.join(', ');
}
const PAUSE = 'pause';

afterEach(() => vi.useRealTimers());

test.each([
  [
    'an accepted prompt runs until the agent is idle',
    [prompt(1), accept(1), PAUSE, running, PAUSE, done],
    'running, completed',
  ],
  ['work may start before the prompt is accepted', [prompt(1), running, accept(1), PAUSE, done], 'running, completed'],
  ['work may end before the prompt is accepted', [prompt(1), running, done, accept(1)], 'running, completed'],
  ['a retried prompt that starts no work shows nothing', [prompt(1), accept(1)], ''],
  ['work needs no prompt', [running, done], 'running, completed'],
  [
    'no outcome shows before a queued prompt',
    [running, prompt(1), done, PAUSE, accept(1), running, done],
    'running, completed',
  ],
  ['a rejected prompt fails', [prompt(1), error(1, -32000)], 'failed auth'],
  [
    'a rejected prompt does not end other work',
    [running, prompt(1), error(1, -32603), PAUSE, done],
    'running, completed',
  ],
  ['a cancel interrupts', [running, cancel, idle('cancelled')], 'running, interrupted'],
  ['a cancel that comes too late does not interrupt', [running, cancel, done], 'running, completed'],
  ['an end with no stop reason completes', [running, idle()], 'running, completed'],
  ['an end with no stop reason after a cancel interrupts', [running, cancel, idle(null)], 'running, interrupted'],
  [
    'an error gives its reason',
    [running, idle('error', { error: { code: -32000, message: '' } })],
    'running, failed auth',
  ],
  ['an error needs no details', [running, idle('error')], 'running, failed error'],
  ['the token limit fails', [running, idle('max_tokens')], 'running, failed error'],
  ['a repeated idle is not a new outcome', [running, running, done, PAUSE, idle('cancelled')], 'running, completed'],
  [
    'a permission shows one waiting, with its reason',
    [running, blocked, ask(), PAUSE, choose('yes'), running, done],
    'running, waiting permission, running, completed',
  ],
  [
    'a refusal that ends the turn does not flash running',
    [running, ask(), blocked, choose('no'), running, idle('cancelled')],
    'running, waiting permission, interrupted',
  ],
  ['a request to switch mode is a plan', [running, ask('switch_mode')], 'running, waiting plan'],
  ['requires_action waits with no open request', [running, blocked, PAUSE, running], 'running, waiting, running'],
  [
    'a cancelled turn closes its dialog',
    [running, ask(), cancel, idle('cancelled')],
    'running, waiting permission, interrupted',
  ],
  ['a dialog of background work outlives the turn', [running, ask(), done, PAUSE], 'running, waiting permission'],
  [
    'a dialog of listed background work outlives a cancel',
    [running, ask(), idle('cancelled', { background: [{ type: 'tool_call', toolCallId: 't' }] })],
    'running, waiting permission',
  ],
  [
    'a background shell is not running',
    [running, idle('end_turn', { background: [{ type: 'terminal', terminalId: 't' }] })],
    'running, completed',
  ],
  ['a custom state is running', [state('_thinking'), done], 'running, completed'],
  [
    'an unknown state shows nothing, and the turn can still end',
    [running, done, PAUSE, running, state('unknown'), PAUSE, idle('error')],
    'running, completed, running, cleared, failed error',
  ],
  [
    'sessions end separately',
    [running, state('running', {}, 'b'), done, PAUSE, idle('cancelled', {}, 'b')],
    'running, interrupted',
  ],
  ['resuming an idle session shows no old outcome', [resume(1), done, reply(1)], ''],
  ['resuming a working session shows running', [resume(1), running, reply(1)], 'running'],
  [
    'replayed history shows nothing',
    [
      resume(1, { type: 'start' }),
      running,
      child({ state: { state: 'running' } }),
      done,
      update('replay_complete'),
      done,
      reply(1),
    ],
    '',
  ],
  [
    'the state that follows a replay counts',
    [resume(1, { type: 'start' }), update('replay_complete'), running, reply(1)],
    'running',
  ],
  [
    "a subagent's own end is not the outcome",
    [running, child(), state('running', {}, 'child'), done, PAUSE, idle('error', {}, 'child')],
    'running, completed',
  ],
  ['a subagent can wait', [running, child(), state('requires_action', {}, 'child')], 'running, waiting'],
  [
    "a subagent's state may be reported twice",
    [
      running,
      done,
      child({ state: { state: 'running' } }),
      state('running', {}, 'child'),
      child({ title: 'New' }),
      PAUSE,
      child({ state: { state: 'idle' } }),
      idle('error', {}, 'child'),
    ],
    'running, completed',
  ],
  [
    'a withdrawn state is no longer running',
    [child({ state: { state: 'running' } }), child({ state: null })],
    'running, cleared',
  ],
  [
    "a subagent's subagent keeps running after its parent",
    [
      child({ state: { state: 'running' } }),
      child({ sessionId: 'inner', state: { state: 'running' } }, 'child'),
      idle('end_turn', {}, 'child'),
    ],
    'running',
  ],
  [
    'closing a session ends its subagents too',
    [running, child({ state: { state: 'running' } }), close(1), idle('cancelled'), reply(1)],
    'running, cleared',
  ],
  ['closing a session that the agent has lost clears it', [running, close(1), error(1, -32002)], 'running, cleared'],
])('%s', (_, messages, expected) => {
  expect(shown(messages)).toBe(expected);
});
