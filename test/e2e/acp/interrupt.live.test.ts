import { setImmediate as nextTask } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { answer, call } from '../../harness/mock/replies.ts';
import { sleep, until } from '../../harness/until.ts';
import { grokTest, openTapped, withGrok } from './tapped-grok.ts';

const { tools } = grok();
const INTERRUPTED = { state: 'interrupted' };
const count = (tap, method) => tap.methods().filter((sent) => sent === method).length;

/** Checks that the next prompt works, and that neither Grok nor the model receives the dropped one. */
async function expectDropped(sandbox, tap, dropped) {
  const next = sandbox.model.script(answer());
  expect(await tap.session.prompt(next)).toMatchObject({ state: 'completed' });
  expect(sandbox.model.requests.at(-1).prompt).toBe(next);
  expect(JSON.stringify([tap.sent, sandbox.model.requests])).not.toContain(dropped);
}

async function earlierSession(sandbox) {
  const { session } = openTapped(sandbox);
  await session.prompt(sandbox.model.script(answer()));
  const id = await session.start();
  await session.close();
  return id;
}

test.each([
  ['initialize', {}],
  ['session/new', {}],
  ['session/resume', { resume: true }],
  ['session/set_model', { resume: true, model: 'mock-two' }],
])('an interrupt during %s drops the prompt at once, and sends no cancel', (method, { resume, model }) =>
  withGrok(async (sandbox, script) => {
    const tap = openTapped(sandbox, { model, resume: resume && (await earlierSession(sandbox)) });
    const held = tap.hold(method);
    const dropped = script(answer());
    const turn = tap.session.prompt(dropped);
    const release = await held;
    tap.session.interrupt();
    expect(await turn).toEqual(INTERRUPTED);
    release();
    await tap.session.start();
    await expectDropped(sandbox, tap, dropped);
    expect(count(tap, 'session/cancel')).toBe(0);
    expect(tap.states()).toEqual(['running', 'interrupted', 'running', 'completed']);
  }),
);

grokTest('an interrupt in the same tick drops the prompt before it, and not the one after', async (sandbox, script) => {
  const tap = openTapped(sandbox);
  const dropped = script(answer());
  const turn = tap.session.prompt(dropped);
  tap.session.interrupt();
  await expectDropped(sandbox, tap, dropped);
  expect([await turn, count(tap, 'session/cancel')]).toEqual([INTERRUPTED, 0]);
});

grokTest('an interrupt during a switch of model drops the prompt that waits for it', async (sandbox, script) => {
  const tap = openTapped(sandbox);
  const held = tap.hold('session/set_model');
  const switched = tap.session.setModel('mock-two');
  const dropped = script(answer());
  const turn = tap.session.prompt(dropped);
  const release = await held;
  tap.session.interrupt();
  release();
  await switched;
  await expectDropped(sandbox, tap, dropped);
  expect([await turn, count(tap, 'session/cancel')]).toEqual([INTERRUPTED, 0]);
});

grokTest('an interrupt cancels the running turn by a notification, and drops those queued', async (sandbox, script) => {
  const tap = openTapped(sandbox);
  const dropped = script(answer());
  const turns = [script(answer({ hold: 'during' })), dropped, dropped].map((text) => tap.session.prompt(text));
  await until(() => tap.of('text_delta').length, 'some text');
  tap.session.interrupt();
  await expectDropped(sandbox, tap, dropped);
  expect(await Promise.all(turns)).toMatchObject([{ ...INTERRUPTED, model: 'mock' }, INTERRUPTED, INTERRUPTED]);
  expect(tap.sent.filter(({ method }) => method === 'session/cancel')).toEqual([
    { jsonrpc: '2.0', method: 'session/cancel', params: { sessionId: await tap.session.start() } },
  ]);
  expect(tap.of('text')[0].text).toBe(tap.of('text_delta')[0].text);
  expect(tap.of('outcome').map(({ outcome }) => outcome.state)).toEqual([...Array(3).fill('interrupted'), 'completed']);
});

grokTest(
  'at every step after prompt(), an interrupt leaves no turn running and spares the next',
  async (sandbox, script) => {
    const tap = openTapped(sandbox);
    await tap.session.start();
    const steps = [
      ...[0, 1, 2, 3, 5, 8, 13].map((ticks) => async () => {
        for (let tick = 0; tick < ticks; tick++) await undefined;
      }),
      nextTask,
      ...[1, 2, 4, 8, 16, 32].map((ms) => () => sleep(ms)),
    ];
    for (const step of steps) {
      // The model never answers, so a lost cancel would hang.
      const turn = tap.session.prompt(script(answer({ hold: 'before' })));
      await step();
      tap.session.interrupt();
      const next = tap.session.prompt(script(answer()));
      expect(await Promise.all([turn, next])).toMatchObject([INTERRUPTED, { state: 'completed' }]);
    }
    const before = count(tap, 'session/cancel');
    tap.session.interrupt();
    expect(await tap.session.prompt(script(answer()))).toMatchObject({ state: 'completed' });
    expect(count(tap, 'session/cancel')).toBe(before);
  },
);

grokTest('an interrupt answers each kind of open request with cancelled', async (sandbox, script) => {
  const signals = [];
  const never = ({ signal }) => new Promise(() => signals.push(signal));
  const tap = openTapped(sandbox, { onPermission: never, onQuestion: never, onPlan: never });
  const asks = [
    [call(tools.guarded('rm -rf scratch'))],
    [call(tools.question())],
    tools.plan().map((tool) => call(tool)),
  ];
  const answers = () => tap.sent.flatMap(({ result }) => result ?? []);
  for (const [index, replies] of asks.entries()) {
    const turn = tap.session.prompt(script(...replies));
    const signal = await until(() => signals[index], 'the callback');
    const requests = sandbox.model.requests.length;
    const held = tap.hold('session/cancel');
    tap.session.interrupt();
    const release = await held;
    // Only a permission's answer is safe before Grok has stopped.
    await sleep(200);
    expect(answers()).toHaveLength(Math.max(index, 1));
    release();
    expect([(await turn).state, signal.aborted, sandbox.model.requests.length]).toEqual([
      'interrupted',
      true,
      requests,
    ]);
    await until(() => answers()[index], 'the answer');
  }
  const cancelled = { outcome: 'cancelled' };
  expect(answers()).toEqual([{ outcome: cancelled }, cancelled, cancelled]);
});

grokTest('a request that crosses the cancel on the wire never reaches its callback', async (sandbox, script) => {
  const asked = [];
  const tap = openTapped(sandbox, { onPermission: (request) => void asked.push(request) });
  const tool = Object.assign(call(tools.guarded('rm -rf scratch')), { hold: 'before' });
  const turn = tap.session.prompt(script(tool));
  await tool.requested;
  const held = tap.hold('session/cancel');
  tap.session.interrupt();
  const release = await held;
  tool.release();
  const { result } = await until(() => tap.sent.find(({ result }) => result), 'an answer');
  release();
  expect([(await turn).state, result, asked]).toEqual(['interrupted', { outcome: { outcome: 'cancelled' } }, []]);
});

async function beforeWaking(sandbox, script) {
  const tap = openTapped(sandbox);
  const work = sandbox.work();
  const woken = answer({ hold: 'before' });
  await tap.session.prompt(script(call(tools.backgroundShell(work.command)), answer(), woken));
  async function wake() {
    work.finish();
    await woken.requested;
  }
  return { tap, wake };
}

grokTest('an interrupt stops a turn that Grok started, and drops the prompt behind it', async (sandbox, script) => {
  const { tap, wake } = await beforeWaking(sandbox, script);
  await wake();
  await until(() => tap.states().length === 3, 'running again');
  const dropped = script(answer());
  const turn = tap.session.prompt(dropped);
  tap.session.interrupt();
  await expectDropped(sandbox, tap, dropped);
  expect(await turn).toEqual(INTERRUPTED);
  expect(tap.of('outcome').filter(({ prompted }) => !prompted)).toMatchObject([{ outcome: INTERRUPTED }]);
});

grokTest('a prompt is still cancelled when a turn of Grok takes the cancel meant for it', async (sandbox, script) => {
  const { tap, wake } = await beforeWaking(sandbox, script);
  const held = tap.hold('session/prompt');
  const turn = tap.session.prompt(script(answer({ hold: 'before' })));
  const release = await held;
  await wake();
  release();
  await sleep(200);
  tap.session.interrupt();
  expect(await turn).toMatchObject(INTERRUPTED);
  expect(await tap.session.prompt(script(answer()))).toMatchObject({ state: 'completed' });
});
