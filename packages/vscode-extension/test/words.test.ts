import { expect, test } from 'vitest';
import { itemOf, noticeOf, summaryOf } from '../src/words.ts';

const agent = (state, more = {}) => ({ source: 'codex', state, since: 0, ...more });

test('an item has the name, the state, the age and the branch', () => {
  expect(itemOf(agent('waiting', { name: 'Fix the login', branch: 'auth', reason: 'plan' }), 185_000)).toEqual({
    label: 'codex: Fix the login',
    description: 'waiting · 3m · auth',
    tooltip: 'codex: Fix the login\nwaiting (plan)\nauth',
  });
  expect(itemOf(agent(null, { name: 'Codex' }), 59_000)).toMatchObject({ label: 'codex', description: 'idle · now' });
});

test('a name cannot add a line, turn the text around, or make a link', () => {
  const hostile = agent('failed', { name: 'a\nb\u202e[c](command:d)', branch: '[e](https://f)' });
  expect(itemOf(hostile, 0).tooltip.split('\n')).toEqual(['codex: a?b?[c](command:d)', 'failed', '[e](https://f)']);
  expect(noticeOf(hostile)).toBe('codex failed: a?b?[c]\u2060(command:d) ([e]\u2060(https://f))');
});

test('the counts leave out idle agents and seen outcomes', () => {
  const agents = [agent('running'), agent('waiting'), agent('running'), agent(null), agent('failed', { seen: true })];
  expect(summaryOf(agents)).toEqual({ text: '◆ 1  ● 2', tooltip: 'Agents: 1 waiting, 2 running' });
});
