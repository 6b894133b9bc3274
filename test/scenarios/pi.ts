import { join } from 'node:path';
import { answer, call, failure } from '../harness/mock/replies.ts';
import { gone, KEYS } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import {
  finish,
  interrupt,
  interruptHeadless,
  interruptShell,
  plainTurn,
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

export const PI: Scenario[] = [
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
