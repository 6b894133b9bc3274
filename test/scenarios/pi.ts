import assert from 'node:assert/strict';
import { join } from 'node:path';
import { answer, call, failure } from '../harness/mock/replies.ts';
import { DIRIGO } from '../harness/paths.ts';
import { gone, KEYS } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import {
  exit,
  finish,
  interrupt,
  interruptHeadless,
  interruptShell,
  plainTurn,
  promptThen,
  shellCommand,
  slowAnswer,
  startCompaction,
} from './steps.ts';

const PANEL = 'Settings of the test';
const SUMMARIZING = 'Summarizing branch';
const SHELL_RUNS = 'Running...';
const UP = '\x1b[A';

async function openAndClosePanel(session) {
  await session.tab.submit('/panel');
  await session.tab.sees(PANEL);
  await session.stays(600);
  session.tab.press(KEYS.enter);
  await session.tab.sees(gone(PANEL));
}

/** Goes back to the prompt of a turn with `/tree`, and asks for a summary of the branch that this leaves. */
async function chooseSummary(session) {
  const { tab } = session;
  await tab.submit('/tree');
  await tab.sees('Session Tree');
  tab.press(UP + KEYS.enter);
  await tab.sees('Summarize branch?');
  tab.press(KEYS.down + KEYS.enter);
}

async function startSummary(session, summary) {
  await plainTurn(session);
  session.model.aside(session.cli.isCompaction, summary);
  await chooseSummary(session);
  await session.expect('running', SUMMARIZING);
  await session.stays();
}

/** The mock's answer in the turn that a subagent's result starts. */
const WOKEN = 'Nothing more to do';

/** Goes as far as the turn's answer, with a subagent of `pi-subagents` at work on `child`. */
async function leaveSubagent(session, child, parent = answer()) {
  await promptThen(session, call(session.cli.tools.backgroundSubagent(session.model.script(child))), parent);
  await session.tab.sees(parent.hold ? parent.opening : parent.closing);
  await child.requested;
  await session.stays();
}

async function listed({ sandbox }) {
  const { stdout } = await sandbox.exec(['node', DIRIGO, 'status', '--json', '--idle']);
  return JSON.parse(stdout).map(({ state }) => state);
}

/** Starts a new conversation, and moves down this many times in the question of what becomes of the subagent. */
async function resetWithSubagent(session, downs: number) {
  await session.cli.keys.reset(session.tab);
  await session.tab.sees('switch sessions?');
  session.tab.press(KEYS.down.repeat(downs) + KEYS.enter);
  await session.expect('cleared', 'New session started');
}

const ASYNC: Scenario[] = [
  {
    name: 'async-fails',
    title: 'A subagent of `pi-subagents` that fails after the turn',
    states: ['running', 'completed'],
    async play(session) {
      const child = failure(400, { hold: 'before' });
      await leaveSubagent(session, child);
      assert.deepEqual(await listed(session), ['running']);
      child.release();
      await session.expect('completed', WOKEN);
    },
  },
  {
    name: 'async-stopped',
    title: 'A subagent of `pi-subagents` that you stop',
    states: ['running', 'completed'],
    async play(session) {
      await leaveSubagent(session, slowAnswer());
      const [id] = /(?<=Async[^\n]*\[)[\da-f-]{36}/.exec(JSON.stringify(session.model.requests));
      await session.tab.submit(`/subagents-stop ${id}`);
      await session.expect('completed', WOKEN);
    },
  },
  {
    name: 'async-killed',
    title: 'A subagent of `pi-subagents` whose process is killed',
    states: ['running', 'completed'],
    async play(session) {
      await leaveSubagent(session, slowAnswer());
      const runner = session.sandbox.processes().find(({ command }) => command.includes('subagent-runner'));
      process.kill(runner.pid, 'SIGKILL');
      await session.expect('completed', WOKEN);
    },
  },
  {
    name: 'async-interrupt',
    title: 'An interrupt that leaves a subagent of `pi-subagents` at work',
    states: ['running', 'interrupted'],
    async play(session) {
      const child = slowAnswer();
      await leaveSubagent(session, child, slowAnswer());
      await session.cli.keys.interrupt(session.tab);
      await session.tab.sees('still active');
      await session.stays();
      child.release();
      // After an interrupt, a result starts no turn.
      await session.expect('interrupted', performance.now());
    },
  },
  {
    name: 'async-reload',
    title: '`/reload` while a subagent of `pi-subagents` works',
    states: ['running', 'completed'],
    async play(session) {
      const child = slowAnswer();
      await leaveSubagent(session, child);
      await session.tab.submit('/reload');
      await session.tab.sees('Reloaded');
      await session.stays(1500);
      child.release();
      await session.expect('completed', WOKEN);
    },
  },
  {
    name: 'async-taken',
    title: '`/new` that takes a subagent of `pi-subagents` along',
    states: ['running', 'cleared', 'running', 'completed'],
    async play(session) {
      const child = slowAnswer();
      await leaveSubagent(session, child);
      await resetWithSubagent(session, 1);
      await session.expect('running', performance.now());
      await session.stays();
      child.release();
      await session.expect('completed', WOKEN);
    },
  },
  {
    name: 'async-left',
    title: '`/new` that leaves a subagent of `pi-subagents` behind',
    states: ['running', 'cleared', 'running', 'completed'],
    async play(session) {
      await leaveSubagent(session, slowAnswer());
      await resetWithSubagent(session, 2);
      await plainTurn(session);
    },
  },
  {
    name: 'async-exit',
    title: 'An exit while a subagent of `pi-subagents` works, and a resume',
    states: ['running', 'cleared', 'running', 'completed'],
    async play(session) {
      const child = slowAnswer();
      await leaveSubagent(session, child);
      await exit(session);
      assert.deepEqual(await listed(session), []);
      await session.start(session.cli.resume);
      await session.expect('running', performance.now());
      await session.stays();
      child.release();
      await session.expect('completed', WOKEN);
    },
  },
  {
    name: 'async-headless',
    title: 'A headless run that waits for a subagent of `pi-subagents`',
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const { cli, model } = session;
      const [child, parent] = [slowAnswer(), answer()];
      const start = call(cli.tools.backgroundSubagent(model.script(child)));
      session.launch(cli.headless(model.script(start, parent)));
      await session.expect('running', await start.requested);
      await Promise.all([parent.requested, child.requested]);
      await session.stays();
      assert.deepEqual(await listed(session), ['running']);
      child.release();
      await session.expect('completed', session.exited);
    },
  },
].map((scenario) => ({ ...scenario, options: { backgroundSubagents: true } }));

export const PI: Scenario[] = [
  ...ASYNC,
  {
    name: 'subagent-in-process',
    title: "A subagent in pi's own process that outlives the turn",
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [slowAnswer(), answer()];
      await promptThen(session, call({ name: 'side_job', input: { task: session.model.script(child) } }), parent);
      await session.tab.sees(parent.closing);
      await child.requested;
      await session.stays(1200);
      child.release();
      await session.expect('completed', 'The side job has ended');
    },
  },
  {
    name: 'shell-command',
    title: "A shell command of the user's (`!`)",
    states: ['running', 'completed'],
    play: (session) => shellCommand(session, SHELL_RUNS),
  },
  {
    name: 'interrupt-shell-command',
    title: "An interrupt during a shell command of the user's",
    states: ['running', 'interrupted'],
    play: (session) => interruptShell(session, SHELL_RUNS),
  },
  {
    name: 'extension-panel',
    title: "An extension's panel, opened during an answer and after it",
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await session.tab.sees(reply.opening);
      await openAndClosePanel(session);
      await finish(session, reply);
      await openAndClosePanel(session);
    },
  },
  {
    name: 'extension-panel-tool',
    title: "An extension's panel, opened during a tool",
    states: ['running', 'completed'],
    gaps: {
      pi: {
        why: "pi reports an extension's dialog without saying whether a command or the tool opened it.",
        shows: ['running', 'waiting', 'running', 'completed'],
      },
    },
    async play(session) {
      const [work, reply] = [session.sandbox.work(), answer()];
      await session.prompt(call(session.cli.tools.allowed(work.command)), reply);
      await work.started();
      await openAndClosePanel(session);
      await session.stays();
      work.finish();
      await session.expect('completed', reply.closing);
    },
  },
  {
    name: 'trust-project',
    title: 'The question whether to trust a project',
    headless: true,
    states: ['waiting', 'cleared'],
    gaps: {
      pi: {
        why: 'pi tells extensions that a project needs trust, but not whether it then asks or knows the answer.',
        shows: [],
      },
    },
    async play(session) {
      session.sandbox.write(join(session.sandbox.project, '.pi/settings.json'), {});
      session.launch(session.cli.command);
      await session.expect('waiting', /Trust/);
      session.tab.press(KEYS.enter);
      await session.expect('cleared', await session.cli.ready(session.tab));
    },
  },
  {
    name: 'reload',
    title: '`/reload`',
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      await plainTurn(session);
      await session.tab.submit('/reload');
      await session.tab.sees('Reloaded');
      await session.stays();
      await plainTurn(session);
    },
  },
  {
    name: 'interrupt-compact',
    title: 'An interrupt during `/compact`',
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      await startCompaction(session, answer({ hold: 'before' }));
      await interrupt(session, 'Compaction cancelled');
    },
  },
  {
    name: 'fail-compact',
    title: 'A `/compact` that fails',
    states: ['running', 'completed', 'running', 'failed'],
    async play(session) {
      const summary = failure(400, { hold: 'before' });
      await startCompaction(session, summary);
      summary.release();
      await session.expect('failed', 'Compaction failed');
    },
  },
  {
    name: 'tree-summary',
    title: '`/tree` with a summary of the branch',
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      const summary = answer({ hold: 'before' });
      await startSummary(session, summary);
      summary.release();
      await session.expect('completed', 'Navigated to selected point');
    },
  },
  {
    name: 'interrupt-tree-summary',
    title: 'An interrupt during the summary of `/tree`',
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      await startSummary(session, answer({ hold: 'before' }));
      await interrupt(session, gone(SUMMARIZING));
    },
  },
  {
    name: 'fail-tree-summary',
    title: 'A summary of `/tree` that fails',
    states: ['running', 'completed', 'running', 'failed'],
    async play(session) {
      const summary = failure(400, { hold: 'before' });
      await startSummary(session, summary);
      summary.release();
      await session.expect('failed', session.cli.cues.failed);
    },
  },
  {
    name: 'refuse-tree-summary',
    title: 'A summary of `/tree` that another extension cancels',
    headless: true,
    states: ['running', 'completed', 'running', 'interrupted'],
    gaps: {
      pi: {
        why: 'pi fires no event when an extension cancels `/tree`, and none when the summary fails, so the two look alike.',
        shows: ['running', 'completed', 'running', 'failed'],
      },
    },
    async play(session) {
      const { sandbox } = session;
      const extension = join(sandbox.home, 'refuse.js');
      const refuse = 'new Promise((resolve) => setTimeout(resolve, 1500, { cancel: true }))';
      sandbox.write(extension, `export default (pi) => pi.on('session_before_tree', () => ${refuse});`);
      // pi stops at the first extension that cancels, so this one must be loaded after Dirigo.
      await sandbox.exec(['pi', 'install', extension]);
      await session.start();
      await startSummary(session, answer());
      await session.expect('interrupted', 'Navigation cancelled');
    },
  },
  {
    name: 'headless-interrupt',
    title: 'Ctrl-C during a headless run',
    headless: true,
    states: ['running', 'interrupted'],
    play: interruptHeadless,
  },
].map((scenario) => ({ ...scenario, on: only('pi') }));
