import { describe, expect, test } from 'vitest';
import { isNews, markOf, movesOf, rowsOf } from '../src/rows.ts';

const agent = (state, more = {}) => ({ id: 'a', source: 'codex', state, since: 100, tty: '/dev/pts/1', ...more });
const tab = (more = {}) => ({ tty: '/dev/pts/1', ownsDeviceSince: 0, corrections: new Map(), ...more });

describe('the rows', () => {
  test("have this window's agents first, and in each part the seen outcomes last", () => {
    const agents = [
      agent('waiting', { id: 'elsewhere', tty: '/dev/pts/9' }),
      agent('failed', { id: 'seen', seen: true }),
      agent('running', { id: 'here' }),
    ];
    expect(rowsOf(agents, [tab()]).map(({ id, tab }) => `${id} ${tab?.tty}`)).toEqual([
      'here /dev/pts/1',
      'seen /dev/pts/1',
      'elsewhere undefined',
    ]);
  });

  test('give an agent with no terminal no tab, not even one whose device is unknown', () => {
    expect(rowsOf([agent('running', { tty: undefined })], [tab({ tty: undefined })])[0].tab).toBeUndefined();
  });

  test('do not put the outcome from a closed terminal on the next one with its device', () => {
    const later = tab({ ownsDeviceSince: 200 });
    expect(rowsOf([agent('completed', { finished: true })], [later])[0].tab).toBeUndefined();
    expect(rowsOf([agent('completed')], [later])[0].tab).toBe(later);
  });

  test.each([
    ["take a CLI's own report that came after the record's change", 150, 'running', 'waiting'],
    ['ignore one that was read before it', 99, 'running', 'running'],
    ['ignore one that was sent before it, and read late', 150, 'completed', 'running'],
  ])('%s', (_, readAt, over, state) => {
    const corrections = new Map([['codex', { state: 'waiting', since: readAt, readAt, over }]]);
    expect(rowsOf([agent('running')], [tab({ corrections })])[0].state).toBe(state);
  });
});

test.each([
  ['waiting outranks running', [agent('running'), agent('waiting')], false, 'waiting'],
  ['running outranks a failure', [agent('failed'), agent('running')], false, 'running'],
  ['an idle agent has none', [agent(null)], true, undefined],
  ['a seen outcome stays while the user does', [agent('failed', { seen: true })], true, 'failed'],
  ['a seen outcome goes when the user does', [agent('failed', { seen: true })], false, undefined],
  ['a new outcome outranks a seen one', [agent('failed', { seen: true }), agent('completed')], true, 'completed'],
])("a tab's mark: %s", (_, agents, isCurrent, state) => {
  expect(markOf(agents, isCurrent)?.state).toBe(state);
});

test.each([
  ['starts to wait', [agent('running')], [agent('waiting')], 1],
  ['first appears waiting', [], [agent('waiting')], 1],
  ['fails', [agent('running')], [agent('failed')], 1],
  ['completes, which is not wanted', [agent('running')], [agent('completed')], 0],
  ['is interrupted', [agent('running')], [agent('interrupted')], 0],
  ['opens a second dialog', [agent('waiting')], [agent('waiting', { since: 200 })], 0],
  ['passes from one record to another', [agent('failed')], [agent('failed', { id: 'b', since: 200 })], 0],
  ['is in two records for a moment', [], [agent('waiting'), agent('waiting', { id: 'b' })], 1],
  ['was seen in tmux already', [agent('running')], [agent('failed', { seen: true })], 0],
  ['has no terminal', [], [agent('waiting', { tty: undefined })], 0],
])('notifications for an agent that %s', (_, before, after, count) => {
  expect(movesOf(before, after).filter((move) => isNews(move, (state) => state !== 'completed'))).toHaveLength(count);
});
