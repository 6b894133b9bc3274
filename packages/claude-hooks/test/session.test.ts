import { expect, test } from 'vitest';
import { openSession } from '../src/module/session.ts';

test('a promised event that fails lets no later event overtake an earlier one', async () => {
  const logged = [];
  const host = {
    clock: { now: Date.now, after: () => () => {} },
    log: (line) => logged.push(line),
    write() {},
  };
  const session = openSession(host, { env: {}, headless: false });
  let arrive: (event) => void;
  session.dispatch(
    new Promise((resolve) => {
      arrive = resolve;
    }),
  );
  session.dispatch(Promise.reject(new Error('no rows')));
  session.dispatch({ type: 'reset' });
  await new Promise(setImmediate);
  arrive({ type: 'command' });
  await new Promise(setImmediate);
  expect(logged.filter((line) => /^(event|error)/.test(line))).toEqual([
    'error: Error: no rows',
    'event {"type":"command"}',
    'event {"type":"reset"}',
  ]);
});
