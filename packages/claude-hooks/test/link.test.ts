import { expect, test } from 'vitest';
import { linkViewers } from '../src/workers/link.ts';

const viewer = (id, more = {}) => ({ id, stage: 'attached', ...more });
const [one, two, three] = ['one', 'two', 'three'].map((id) => viewer(id));
const slow = viewer('two', { stage: 'attaching' });

test.each([
  ['the only watched session is that of every viewer', {}, [one, two], ['a'], { one: 'a', two: 'a' }],
  ['a new viewer has the session that no other explains', { one: 'a' }, [one, two], ['a', 'b'], { one: 'a', two: 'b' }],
  ['two new viewers of two sessions have none', {}, [one, two], ['a', 'b'], {}],
  ['a named session settles both', {}, [viewer('one', { named: 'b' }), two], ['a', 'b'], { one: 'b', two: 'a' }],
  ['a new viewer waits for the files', {}, [viewer('one', { stage: 'new' })], ['a'], {}],
  ['a slow viewer does not get the session of another', { one: 'a' }, [one, slow], ['a'], { one: 'a' }],
  ['a viewer of an open dialog never counts as attached, and is linked', {}, [slow], ['a'], { two: 'a' }],
  ['a worker that is starting does not hold up a link', {}, [one], ['a', 'starting'], { one: 'a' }],
  ['a worker that is starting gets no slow viewer', {}, [slow], ['starting'], {}],
  ['a viewer may be that of a worker that is starting', { one: 'a' }, [one, two], ['a', 'starting'], { one: 'a' }],
  ['a session that was just left is not taken for the next', { one: 'a' }, [two], ['a', 'b'], {}],
  ['a viewer whose worker has ended gets no other session', { one: 'a' }, [one], ['b'], { one: 'a' }],
  [
    'a second viewer of one of two sessions has none',
    { one: 'a', two: 'b' },
    [one, two, three],
    ['a', 'b'],
    { one: 'a', two: 'b' },
  ],
])('%s', (_, known, viewers, jobs, links) => {
  const sessions = {
    watched: jobs.filter((job) => job !== 'starting'),
    starting: jobs.filter((job) => job === 'starting'),
  };
  expect(Object.fromEntries(linkViewers(new Map(Object.entries(known)), viewers, sessions))).toEqual(links);
});
