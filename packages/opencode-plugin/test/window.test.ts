import { describe } from '@dirigo/reporter';
import { expect, test } from 'vitest';
import { fold } from '../src/fold.ts';
import { createWindow } from '../src/window.ts';

const SUCCEEDED = { outcome: { state: 'completed' } };

function open({ busy = [], asked = [], parents = {} } = {}) {
  const store = { shown: undefined, busy: new Set(busy) };
  let facts = fold.initial;
  const window = createWindow(
    {
      shown: () => store.shown,
      parentOf: (id) => parents[id],
      family: (root) => [root, ...Object.keys(parents).filter((id) => parents[id] === root)],
      isBusy: (id) => store.busy.has(id),
      asked: (id) => asked.filter(({ session }) => session === id),
    },
    (event) => {
      facts = fold.step(facts, event);
      return facts;
    },
  );
  return {
    store,
    state: () => describe(fold.activity(facts)),
    async show(session) {
      store.shown = session;
      await window.look();
    },
    /** As OpenCode does it: the view changes first, and the event follows in the same tick. */
    async tell(type, session, more = {}) {
      store.busy[type === 'busy' ? 'add' : 'delete'](session);
      window.look();
      await window.receive({ type, session, ...more });
    },
  };
}

test("another window's session moves nothing", async () => {
  const window = open();
  await window.show('mine');
  await window.tell('busy', 'theirs');
  expect(window.state()).toBe('cleared');
});

test("a turn's outcome is the event's, though the view went idle first", async () => {
  const window = open();
  await window.show('a');
  await window.tell('busy', 'a');
  await window.tell('idle', 'a', { outcome: { state: 'interrupted' } });
  expect(window.state()).toBe('interrupted');
});

test('a session that was left at work is followed to its end, and no further', async () => {
  const window = open({ busy: ['a'] });
  await window.show('a');
  await window.show(undefined);
  expect(window.state()).toBe('running');
  await window.tell('idle', 'a', SUCCEEDED);
  await window.tell('busy', 'a');
  expect(window.state()).toBe('completed');
});

test("opening a conversation in mid-turn shows its subagent's open dialog", async () => {
  const asked = [{ type: 'asked', session: 'b', id: 'p', dialog: 'permission' }];
  const window = open({ busy: ['a', 'b'], asked, parents: { b: 'a' } });
  await window.show('a');
  expect(window.state()).toBe('waiting permission');
});

test('looking at a subagent keeps the outcome, and another conversation clears it', async () => {
  const window = open({ busy: ['a'], parents: { b: 'a' } });
  await window.show('a');
  await window.tell('idle', 'a', SUCCEEDED);
  await window.show('b');
  expect(window.state()).toBe('completed');
  await window.show('c');
  expect(window.state()).toBe('cleared');
});

test('a turn that ended while the server was away is not left running', async () => {
  const window = open({ busy: ['a'] });
  await window.show('a');
  window.store.busy.clear();
  await window.show('a');
  expect(window.state()).toBe('cleared');
});
