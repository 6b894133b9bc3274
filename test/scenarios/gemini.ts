import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { answer, call, failure, reply } from '../harness/mock/replies.ts';
import { ROOT } from '../harness/paths.ts';
import { both, gone, KEYS } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import {
  approve,
  dialog,
  finish,
  interrupt,
  interruptHeadless,
  plainTurn,
  promptThen,
  shellCommand,
  slowAnswer,
  trustFolder,
} from './steps.ts';

const on = only('gemini');
const edit = { name: 'write_file', input: { file_path: 'notes.txt', content: 'Built.' } };
/** The call waits for those before it in the reply. */
const later = (tool) => ({ ...tool, input: { ...tool.input, wait_for_previous: true } });
const shop = { command: 'node', args: [join(ROOT, 'test/harness/mock/mcp-server.mjs')] };

/** Sends a prompt, as far as the request in which a model chooses the model for it. */
async function startRouting(session, ...replies) {
  const choice = { complexity_reasoning: 'Easy.', complexity_score: 1, reasoning: 'Easy.', model_choice: 'flash' };
  const route = reply({ hold: 'before', closing: JSON.stringify(choice) });
  session.model.aside((body) => /complexity_score|model_choice/.test(JSON.stringify(body.generationConfig)), route);
  await session.prompt(...replies);
  await route.requested;
  await session.stays(1000);
  return route;
}

export const GEMINI: Scenario[] = [
  {
    name: 'routing',
    title: 'A turn for which another model first chooses the model',
    on,
    options: { settings: { model: {} } },
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [work, last] = [session.sandbox.work(), slowAnswer()];
      (await startRouting(session, call(session.cli.tools.guarded(work.command)), last)).release();
      await dialog(session);
      await approve(session, work);
      await finish(session, last);
    },
  },
  {
    name: 'interrupt-routing',
    title: 'An interrupt while another model chooses the model',
    on,
    options: { settings: { model: {} } },
    states: ['running', 'interrupted', 'running', 'completed'],
    async play(session) {
      await startRouting(session, slowAnswer());
      await interrupt(session, gone(session.cli.cues.busy));
      const last = slowAnswer();
      (await startRouting(session, last)).release();
      await finish(session, last);
    },
  },
  {
    name: 'enter-plan',
    title: 'An approval to start planning',
    on,
    headless: true,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      rmSync(join(session.sandbox.home, '.gemini/policies'), { recursive: true });
      await session.start();
      const last = slowAnswer();
      await promptThen(session, call(session.cli.tools.plan()[0]), last);
      await dialog(session);
      await session.cli.keys.approve(session.tab);
      await session.expect('running', gone(session.cli.cues.permission));
      await finish(session, last);
    },
  },
  {
    name: 'approve-edit-then-tool',
    title: 'An approved edit, with a long command after it in the same reply',
    on,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [work, reply] = [session.sandbox.work(), slowAnswer()];
      await promptThen(session, call(edit, later(session.cli.tools.allowed(work.command))), reply);
      await dialog(session);
      await approve(session, work);
      await finish(session, reply);
    },
  },
  {
    name: 'deny-one-of-two',
    title: 'A denial of one of two calls, after which the turn goes on',
    on,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, tab } = session;
      const reply = slowAnswer();
      await promptThen(session, call(cli.tools.allowed('./missing.sh'), later(edit)), reply);
      await dialog(session);
      await cli.keys.deny(tab);
      await session.expect('running', gone(cli.cues.permission));
      await finish(session, reply);
    },
  },
  {
    name: 'interrupt-second-tool',
    title: 'An interrupt after one of two calls has ended',
    on,
    states: ['running', 'interrupted'],
    async play(session) {
      const { tools, cues } = session.cli;
      const work = session.sandbox.work();
      await session.prompt(call(tools.allowed('./missing.sh'), later(tools.allowed(work.command))));
      await work.started();
      await interrupt(session, gone(cues.busy));
    },
  },
  {
    name: 'subagent-asks-beside-another',
    title: "A subagent's dialog that stays open while another subagent works",
    on,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, model, sandbox } = session;
      const [work, parent] = [sandbox.work(), slowAnswer()];
      const busy = Object.assign(call(cli.tools.allowed('./missing.sh')), { hold: 'before' });
      const last = answer();
      const scripts = [model.script(call(cli.tools.guarded(work.command)), answer()), model.script(busy, last)];
      await promptThen(session, call(...scripts.flatMap(cli.tools.subagent)), parent);
      await dialog(session);
      busy.release();
      await last.requested;
      await session.stays(1000);
      await approve(session, work);
      await finish(session, parent);
    },
  },
  {
    name: 'fail-long-rate-limit',
    title: 'A rate limit that is too long to wait for (429)',
    on,
    states: ['running', 'failed'],
    async play(session) {
      await promptThen(session, failure(429, { retryAfterMs: 60_000 }));
      await session.expect('failed', session.cli.cues.failed, 'rate_limit');
    },
  },
  {
    name: 'empty-answer',
    title: 'A model that gives only empty answers',
    on,
    options: { fewRetries: true },
    states: ['running', 'failed'],
    async play(session) {
      await promptThen(session, call());
      await session.expect('failed', '✕', 'error');
    },
  },
  {
    name: 'headless-fail-after-tool',
    title: 'A headless run that fails after a tool',
    on,
    headless: true,
    states: ['running', 'failed'],
    async play(session) {
      const { cli, model, sandbox } = session;
      sandbox.write(join(sandbox.project, 'notes.txt'), 'Build it.');
      const first = call({ name: 'read_file', input: { file_path: 'notes.txt' } });
      session.launch(cli.headless(model.script(first, failure(400))));
      await session.expect('running', await first.requested);
      await session.expect('failed', session.exited);
    },
  },
  {
    name: 'approve-slow-mcp-tool',
    title: 'An approval of a slow MCP tool',
    on,
    options: { settings: { mcpServers: { shop } } },
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      gemini: {
        why: 'Gemini CLI fires no hook and writes no file when a dialog is answered. A shell command shows by its process, but after approving any other slow tool the tab says `waiting` until that tool ends.',
        shows: ['running', 'waiting', 'running', 'completed'],
      },
    },
    async play(session) {
      const { cli, tab } = session;
      const reply = slowAnswer();
      await promptThen(session, call({ name: 'mcp_shop_deploy', input: {} }), reply);
      await dialog(session);
      await cli.keys.approve(tab);
      await session.expect('running', gone(cli.cues.permission));
      await session.stays(1000);
      session.sandbox.write(join(session.sandbox.project, 'mcp.done'), '');
      await finish(session, reply);
    },
  },
  {
    name: 'model-dialog',
    title: 'The dialog that offers another model, when one is missing or its quota is spent',
    on,
    options: { settings: { model: { name: 'gemini-2.5-pro' } } },
    states: ['running', 'waiting'],
    gaps: {
      gemini: {
        why: "Gemini CLI fires no hook and writes no file for this dialog, which only its window's title shows.",
        shows: ['running'],
      },
    },
    async play(session) {
      await promptThen(session, failure(404));
      await session.expect('waiting', /\d\. Stop/);
    },
  },
  {
    name: 'start-dialog',
    title: 'A dialog at start',
    on,
    headless: true,
    options: { untrusted: true },
    states: ['waiting', 'cleared', 'running', 'completed'],
    gaps: {
      gemini: {
        why: 'Gemini CLI runs no hook until its dialogs at start are answered.',
        shows: ['running', 'completed'],
      },
    },
    play: (session) => trustFolder(session, /Do you trust/),
  },
  {
    name: 'headless-interrupt',
    title: 'Ctrl-C during a headless run',
    on,
    headless: true,
    states: ['running', 'interrupted'],
    gaps: {
      gemini: {
        why: 'On Ctrl-C, `gemini -p` records no outcome. That looks like an exit during a turn, so the tab is cleared.',
        shows: ['running', 'cleared'],
      },
    },
    play: interruptHeadless,
  },
  {
    name: 'shell-command',
    title: "A shell command of the user's (`!`)",
    on,
    states: ['running', 'completed'],
    gaps: { gemini: { why: 'Gemini CLI fires no hook for a `!` command.', shows: [] } },
    play: shellCommand,
  },
  {
    name: 'resume-command',
    title: '`/resume` of another conversation, after a turn',
    on,
    states: ['running', 'completed', 'cleared', 'running', 'completed', 'cleared'],
    gaps: {
      gemini: {
        why: 'Gemini CLI fires no hook for `/resume`, so the outcome of the conversation that you left stays on the tab.',
        shows: ['running', 'completed', 'cleared', 'running', 'completed'],
      },
    },
    async play(session) {
      const { cli, tab } = session;
      const first = slowAnswer();
      await session.prompt(first);
      await finish(session, first);
      await cli.keys.reset(tab);
      await session.expect('cleared', gone(first.closing));
      await plainTurn(session);
      await tab.submit('/resume');
      await tab.sees('Chat Sessions');
      await session.stays(600);
      tab.press(KEYS.down);
      await tab.sees('❯ #2');
      tab.press(KEYS.enter);
      await session.expect('cleared', both(gone('Chat Sessions'), first.closing));
    },
  },
];
