import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { GrokError, grokSignInStatus } from '@dirigo/acp-adapter';
import { expect, vi } from 'vitest';
import { grok } from '../../harness/drivers/grok.ts';
import { answer, call, ERROR_TEXT, failure, reply } from '../../harness/mock/replies.ts';
import { until } from '../../harness/until.ts';
import { grokTest, openSession, openTapped } from './tapped-grok.ts';

const { tools } = grok();
const plan = () => tools.plan().map((tool) => call(tool));
const allow = ({ options }) => options.find(({ kind }) => kind === 'allow_once');
const lastRequest = ({ model }) => JSON.stringify(model.requests.at(-1).body);
const failureOf = (promise) => promise.then(expect.unreachable, (error) => error);
const brief = ({ type, text, state, outcome }) => [type, text ?? state ?? outcome?.state].filter(Boolean).join(' ');

grokTest('a turn is one ordered stream, which ends with the session', async (sandbox, script) => {
  const scratch = join(sandbox.project, 'scratch');
  mkdirSync(scratch);
  const { session, events, ended, of } = openSession(sandbox, { onPermission: allow });
  const first = reply({ thought: 'Hm.', opening: 'One', closing: 'Two', tools: [tools.guarded('rm -rf scratch')] });
  const outcome = await session.prompt(script(first, reply({ closing: 'Done' })));
  await session.close();
  await ended;
  expect(events.filter(({ type }) => type !== 'tool_update').map(brief)).toEqual([
    'activity running',
    'model',
    ...['thought_delta Hm.', 'text_delta One', 'text_delta Two', 'thought Hm.', 'text OneTwo', 'tool_call'],
    ...['activity waiting', 'activity running'],
    ...['text_delta Done', 'text Done', 'outcome completed', 'activity completed'],
    'activity',
  ]);
  expect(of('tool_update').at(-1).call).toMatchObject({ status: 'completed', rawInput: { command: 'rm -rf scratch' } });
  expect(outcome).toMatchObject({ model: 'mock', usage: { inputTokens: 20, outputTokens: 10, totalTokens: 30 } });
  expect([existsSync(scratch), sandbox.processes()]).toEqual([false, []]);
  expect((await failureOf(session.prompt('more'))).message).toBe('The Grok session is closed.');
});

grokTest('a resumed session keeps its history and rules, and replays nothing', async (sandbox, script) => {
  const first = openTapped(sandbox, { rules: 'Speak like a pirate.' });
  const earlier = answer();
  await first.session.prompt(script(earlier));
  const resume = await first.session.start();
  await first.session.close();

  const second = openTapped(sandbox, { resume });
  await second.session.prompt([{ type: 'text', text: script(reply({ closing: 'New' })) }]);
  expect(second.methods()).toEqual(['initialize', 'session/resume', 'session/prompt']);
  expect(second.of('text').map(brief)).toEqual(['text New']);
  expect(second.of('outcome')).toHaveLength(1);
  expect(lastRequest(sandbox)).toContain('Speak like a pirate.');
  expect(lastRequest(sandbox)).toContain(earlier.closing);

  const unknown = openSession(sandbox, { resume: '00000000-0000-7000-8000-000000000000' });
  expect((await failureOf(unknown.session.prompt('hi'))).message).toMatch(/^Grok could not resume the session 0000/);
  await unknown.ended;
});

grokTest('models are listed, chosen, switched and reported, and usage adds up', async (sandbox, script) => {
  const { session, of } = openSession(sandbox, { model: 'mock-two' });
  expect(await session.models()).toEqual(['mock', 'mock-two'].map((id) => ({ id, name: id, contextTokens: 200_000 })));
  expect((await session.prompt(script(answer()))).model).toBe('mock-two');
  void session.setModel('mock');
  expect((await session.prompt(script(answer()))).model).toBe('mock');
  expect(sandbox.model.requests.map(({ body }) => body.model)).toEqual(['mock-two', 'mock']);

  const refusal = 'Grok could not switch to the model nope: unknown model id';
  expect((await failureOf(session.setModel('nope'))).message).toBe(refusal);
  expect([session.model, of('model').map(({ model }) => model)]).toEqual(['mock', ['mock-two', 'mock']]);
  expect(await session.usage()).toMatchObject({ inputTokens: 20, outputTokens: 10 });
  expect((await failureOf(openSession(sandbox, { model: 'nope' }).session.start())).message).toBe(refusal);
});

grokTest("a question's and a plan's answers reach the model", async (sandbox, script) => {
  const onQuestion = vi.fn(({ questions }) => ({ [questions[0].question]: ['Turquoise'] }));
  const onPlan = vi.fn().mockReturnValueOnce({ outcome: 'cancelled', feedback: 'Add a rollback.' });
  onPlan.mockReturnValueOnce({ outcome: 'approved' });
  const { session, of } = openSession(sandbox, { onQuestion, onPlan });
  await session.prompt(script(call(tools.question()), answer()));
  expect(onQuestion.mock.calls[0][0].questions).toMatchObject([
    {
      question: tools.question().input.questions[0].question,
      options: [{ label: 'Red' }, { label: 'Blue' }],
      multiSelect: false,
    },
  ]);
  expect(lastRequest(sandbox)).toContain('Turquoise');

  const folder = join(sandbox.env.GROK_HOME, 'sessions', encodeURIComponent(sandbox.project), await session.start());
  sandbox.write(join(folder, 'plan.md'), '# Plan');
  expect((await session.prompt(script(...plan(), plan()[1], answer()))).state).toBe('completed');
  expect(onPlan.mock.calls[0][0].plan).toBe('# Plan');
  expect(lastRequest(sandbox)).toContain('Add a rollback.');
  expect(of('activity').flatMap(({ reason }) => reason ?? [])).toEqual(['question', 'plan', 'plan']);
});

grokTest(
  'a callback that throws, is absent or picks no offered option cancels its request',
  async (sandbox, script) => {
    const onPermission = vi
      .fn()
      .mockRejectedValueOnce(new Error('no screen'))
      .mockReturnValueOnce({ optionId: 'nope' });
    const onQuestion = () => {
      throw new Error('no keyboard');
    };
    const { session, sent, of } = openTapped(sandbox, { onPermission, onQuestion });
    const guarded = () => call(tools.guarded('rm -rf scratch'));
    for (const replies of [[guarded()], [guarded()], [call(tools.question())], plan()]) {
      await session.prompt(script(...replies));
    }
    const cancelled = { outcome: 'cancelled' };
    const answers = sent.flatMap(({ result }) => result ?? []);
    expect(answers).toEqual([{ outcome: cancelled }, { outcome: cancelled }, cancelled, cancelled]);
    expect(of('error').map(({ error }) => error.message)).toEqual([
      'The permission callback threw: Error: no screen',
      "The permission callback must return one of the request's options.",
      'The question callback threw: Error: no keyboard',
    ]);
  },
);

grokTest(
  'an unknown request gets -32601, a malformed one -32602, and an unknown update is passed over',
  async (sandbox, script) => {
    const printed = vi.spyOn(console, 'error');
    const { session, sent, inject } = openTapped(sandbox);
    const sessionId = await session.start();
    inject({ method: 'session/update', params: { sessionId, update: { sessionUpdate: 'novel' } } });
    inject({ id: 'a', method: '_x.ai/novel', params: {} });
    inject({ id: 'b', method: '_x.ai/ask_user_question', params: {} });
    expect((await session.prompt(script(answer()))).state).toBe('completed');
    expect(sent.filter(({ error }) => error)).toMatchObject([
      { id: 'a', error: { code: -32601 } },
      { id: 'b', error: { code: -32602 } },
    ]);
    expect(printed).not.toHaveBeenCalled();
  },
);

grokTest('failures are classed, retries are told, and the session goes on', async (sandbox, script) => {
  const { session, of } = openSession(sandbox);
  for (const [status, kind] of [
    [401, 'auth'],
    [400, 'other'],
    [429, 'rate_limit'],
    [403, 'auth'],
  ]) {
    const error = await failureOf(session.prompt(script(failure(status, { retryAfterMs: 1 }))));
    expect(error).toBeInstanceOf(GrokError);
    expect([status, error.kind, error.message]).toEqual([status, kind, expect.stringContaining(ERROR_TEXT)]);
    expect(of('outcome').at(-1).outcome).toMatchObject({ state: 'failed', error });
  }
  expect((await session.prompt(script(failure(500, { retryAfterMs: 1 }), answer()))).state).toBe('completed');
  expect([of('retry')[0], of('retry').at(-1)]).toMatchObject([
    { kind: 'rate_limit', attempt: 1 },
    { kind: 'other', attempt: 1, maxAttempts: 15, message: expect.stringContaining('500') },
  ]);
  expect(of('activity').flatMap(({ reason }) => reason ?? [])).toEqual(['auth', 'error', 'rate_limit', 'auth']);
});

grokTest(
  "a subagent's text stays out of the stream, and the turn that it wakes has an outcome",
  async (sandbox, script) => {
    const { session, of, states } = openSession(sandbox);
    const child = answer({ hold: 'during' });
    const replies = [reply({ closing: 'Started' }), reply({ closing: 'Woken' })];
    await session.prompt(script(call(tools.backgroundSubagent(script(child))), ...replies));
    await child.requested;
    child.release();
    await until(() => states().includes('completed'), 'completed');
    expect(states()).toEqual(['running', 'completed']);
    expect(of('text').map(({ text }) => text)).toEqual(['Started', 'Woken']);
    expect(of('subagent').map(({ status }) => status)).toEqual(['running', 'completed']);
    expect(of('outcome').map(({ prompted }) => prompted)).toEqual([true, false]);
  },
);

grokTest('a Grok that dies mid-turn fails every prompt, and aborts the open callback', async (sandbox, script) => {
  let signal: AbortSignal;
  const onPermission = (request) => new Promise(() => ({ signal } = request));
  const { session, ended, states, of } = openSession(sandbox, { onPermission });
  const turns = [script(call(tools.guarded('rm -rf scratch'))), 'queued'].map((text) =>
    failureOf(session.prompt(text)),
  );
  await until(() => signal, 'the callback');
  for (const { pid } of sandbox.processes()) process.kill(pid, 'SIGKILL');
  const errors = await Promise.all([...turns, ended.then(() => failureOf(session.usage()))]);
  expect(errors.map(({ message }) => message)).toEqual(Array(3).fill('Grok was ended by SIGKILL.'));
  expect([signal.aborted, of('outcome').length, of('error').length, states().at(-1)]).toEqual([true, 2, 1, 'cleared']);
});

grokTest('close() mid-turn interrupts every prompt, and leaves no process', async (sandbox, script) => {
  const { session } = openSession(sandbox);
  const work = sandbox.work();
  const turns = [script(call(tools.allowed(work.command))), 'queued'].map((text) => session.prompt(text));
  await work.started();
  await session.close();
  expect(await Promise.all(turns)).toMatchObject([{ state: 'interrupted' }, { state: 'interrupted' }]);
  expect(sandbox.processes()).toEqual([]);
});

grokTest('the signed-in status agrees with Grok, which is never asked to authenticate', async (sandbox, script) => {
  expect(await grokSignInStatus(sandbox.env)).toEqual({ signedIn: true, via: 'XAI_API_KEY' });
  delete sandbox.env.XAI_API_KEY;
  expect(await grokSignInStatus(sandbox.env)).toEqual({ signedIn: false });
  const out = openTapped(sandbox);
  expect(await failureOf(out.session.prompt('hi'))).toMatchObject({
    kind: 'auth',
    message: 'Grok could not open a session: not signed in. Run `grok login`, or set XAI_API_KEY.',
  });
  expect(out.methods()).toEqual(['initialize', 'session/new']);

  const stored = { key: 'mock', auth_mode: 'api_key', create_time: new Date().toISOString(), user_id: 'mock' };
  sandbox.write(join(sandbox.env.GROK_HOME, 'auth.json'), { 'xai::api_key': stored });
  expect(await grokSignInStatus(sandbox.env)).toEqual({ signedIn: true, via: 'auth.json' });
  const back = openTapped(sandbox);
  expect((await back.session.prompt(script(answer()))).state).toBe('completed');
  expect(back.methods()).toEqual(['initialize', 'session/new', 'session/prompt']);
});
