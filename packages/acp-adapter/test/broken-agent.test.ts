import { afterEach, expect, test, vi } from 'vitest';
import { createGrokSession, GrokError } from '../src/index.ts';

const sh = (script) => ({ command: ['sh', '-c', script] });

afterEach(() => vi.useRealTimers());

test.each([
  ['is missing', { env: { PATH: '/nowhere' } }, 'Grok could not start: grok was not found. Is Grok Build installed?'],
  ['has no folder', { ...sh('cat'), cwd: '/nowhere' }, 'Grok could not start: no such folder: /nowhere'],
  ['cannot be run', { command: ['/dev/null'] }, 'Grok could not start: spawn /dev/null EACCES'],
  ['exits at once', sh('echo "unknown flag" >&2; exit 2'), 'Grok exited with code 2.\nunknown flag'],
  ['exits and leaves its output open', sh('sleep 3 & read line; exit 3'), 'Grok exited with code 3.'],
  ['closes its output and keeps running', sh('exec >&-; cat >/dev/null'), 'The connection to Grok broke'],
  ['replies with nonsense', sh(`read line; echo '{"jsonrpc":"2.0","id":0,"result":7}'; read line`), 'cannot be read'],
])('an agent that %s fails every call, and ends the events', async (_, options, message) => {
  const session = createGrokSession(options);
  const events = session.events();
  const calls = [session.prompt('a'), session.prompt('b'), session.models(), session.setModel('m'), session.usage()];
  for (const { reason } of await Promise.allSettled(calls)) {
    expect(reason).toBeInstanceOf(GrokError);
    expect(reason.message).toContain(message);
  }
  const types = [];
  for await (const { type } of events) if (type !== 'activity') types.push(type);
  expect(types).toEqual(['outcome', 'outcome', 'error']);
  await session.close();
});

test('an agent that never replies fails the prompt after a minute, and is killed if it will not exit', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const session = createGrokSession(sh('trap "" TERM; exec sleep 600'));
  const failure = session.prompt('a').catch((error) => error.message);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await failure).toBe('Grok could not start: no reply in 60 s.');
  await vi.advanceTimersByTimeAsync(6000);
  await session.close();
});

test('close() during the start interrupts the prompt, and rejects start()', async () => {
  const session = createGrokSession(sh('cat >/dev/null'));
  const settled = Promise.allSettled([session.prompt('a'), session.start()]);
  await session.close();
  expect(await settled).toMatchObject([
    { value: { state: 'interrupted' } },
    { reason: { message: 'The Grok session is closed.' } },
  ]);
  expect(await session.events().next()).toMatchObject({ done: true });
});
