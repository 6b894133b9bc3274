import { expect, test } from 'vitest';
import { createTracker, encode, PROTOCOL, type State, type TrackerEvent } from '../src/index.ts';

const packet = (state: State, source = 'codex', id?: string) =>
  encode({ protocol: PROTOCOL, version: 2, source, id, operation: 'set', state, presentation: 'markOnly' });

function open() {
  const events: TrackerEvent[] = [];
  const tracker = createTracker((event) => events.push(event));
  const marks = () => events.filter((event) => event.type === 'mark').map(({ mark }) => mark?.state);
  const cleared = () => events.filter((event) => event.type === 'change' && event.state === 'cleared');
  return { tracker, marks, cleared };
}

test("the tab's mark is announced only when it changes", () => {
  const { tracker, marks } = open();
  tracker.write(packet('waiting') + packet('running', 'grok') + packet('completed') + packet('failed', 'grok'));
  expect(marks()).toEqual(['waiting', 'running', 'failed']);
});

test('dismissing removes outcomes only, and the end of the program removes the rest', () => {
  const { tracker, marks, cleared } = open();
  tracker.write(`${packet('failed', 'grok')}\x1b]7501;state=done:app=pi\x07${packet('running')}`);
  tracker.dismiss();
  expect(cleared()).toMatchObject([{ source: 'grok' }, { source: 'pi' }]);
  tracker.end();
  expect(marks()).toEqual(['failed', 'completed', 'running', undefined]);
});

test.each([
  ['packets', (name: string) => packet('running', name)],
  ['OSC 7501 reports', (name: string) => `\x1b]7501;state=working:app=${name}:id=${name}\x07`],
])('past 64 records of %s, the oldest is removed', (_, report) => {
  const { tracker, cleared } = open();
  for (let n = 0; n < 64; n++) tracker.write(report(`a${n}`));
  tracker.write(report('a0'));
  expect(cleared()).toEqual([]);
  tracker.write(report('a64'));
  expect(cleared()).toMatchObject([{ source: 'a1' }]);
});

test("only packets and OSC 7501 are kept from a terminal's own handlers", () => {
  const { osc } = createTracker();
  const taken = [
    osc(777, packet('running').slice(6, -1)),
    osc(777, `notify;${PROTOCOL};{"cut`),
    osc(7501, 'state=idle'),
  ];
  const left = [osc(777, 'notify;a;b'), osc(9, 'hello'), osc(9, '4;3'), osc(133, 'A'), osc(0, 'title')];
  expect(taken).not.toContain(false);
  expect(left).not.toContain(true);
});
