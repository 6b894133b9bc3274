import { expect, test } from 'vitest';
import { read } from '../src/files.ts';

const JOINED = 100_000;
const line = (update, at) => JSON.stringify({ params: { update, _meta: { agentTimestampMs: at } } });
const command = (at) =>
  line({ sessionUpdate: 'user_message_chunk', content: { text: 'make', _meta: { bash_command: 'make' } } }, at);
const end = (at) => line({ sessionUpdate: 'turn_completed', stop_reason: 'end_turn' }, at);

test.each([
  ['a `!` command that began just before its tab was known is running', [command(JOINED - 100)], ['working']],
  ['one that had ended by then is ignored', [command(JOINED - 100), end(JOINED - 50)], []],
  ['so is one that a killed Grok left open long before', [command(JOINED - 60_000)], []],
])('%s', (_, lines, types) => {
  const events = [];
  const sessions = [{ id: 'a', folder: '/session', since: JOINED }];
  const tab = { facts: { sessions }, catchUp() {}, dispatch: (event) => events.push(event) };
  read(tab, '/session/updates.jsonl', lines, 'backlog');
  expect(events.map(({ type }) => type)).toEqual(types);
});
