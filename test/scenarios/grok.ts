import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addStartHooks } from '../harness/drivers/grok.ts';
import { answer, call, failure, type Reply, reply } from '../harness/mock/replies.ts';
import { ROOT } from '../harness/paths.ts';
import { createSession, type Session } from '../harness/session.ts';
import { gone, KEYS } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import {
  approve,
  askPermission,
  delegate,
  dialog,
  finish,
  interrupt,
  interruptHeadless,
  plainTurn,
  promptThen,
  shellCommand,
  slowAnswer,
  startCompaction,
  startShell,
  trustFolder,
} from './steps.ts';

/** Grok loads a plugin's hooks only on this command. It answers in a turn of its own. */
export async function loadHooks(session: Session) {
  await session.tab.submit('/reload-plugins');
  await session.tab.sees(/reloaded/i);
  await session.stays();
}

/** In auto mode: a model takes its time over a command. One that it blocks is left to the user. */
async function review(session: Session, shouldBlock: boolean, last: Reply) {
  const { cli, model, sandbox } = session;
  const verdict = reply({ hold: 'before', closing: JSON.stringify({ thinking: '', shouldBlock, reason: '' }) });
  model.aside((body) => JSON.stringify(body).includes('"shouldBlock"'), verdict);
  const work = sandbox.work();
  await promptThen(session, call(cli.tools.guarded(work.command)), last);
  await verdict.requested;
  await session.stays(1000);
  verdict.release();
  return work;
}

export async function reviewThenAsk(session: Session) {
  const last = slowAnswer();
  const work = await review(session, true, last);
  await dialog(session);
  await approve(session, work);
  await finish(session, last);
}

/** Approves a subagent, interrupts the turn, and answers the question whether to stop the subagent, which works on behind it. */
async function interruptAndChoose(session: Session, child: Reply, choice: string) {
  await promptThen(session, ...delegate(session, child));
  await dialog(session);
  session.tab.choose('Yes, send once');
  await session.expect('running', gone(session.cli.cues.permission));
  await child.requested;
  await session.cli.keys.interrupt(session.tab);
  await session.tab.sees('Stop them?');
  await session.stays(600);
  session.tab.choose(choice);
}

const scenarios: Scenario[] = [
  {
    name: 'subagent-dialogs',
    title: 'An approval of a subagent, then an interrupt that asks whether to stop it',
    options: { subagentDialogs: true },
    states: ['running', 'waiting', 'running', 'interrupted'],
    async play(session) {
      await interruptAndChoose(session, slowAnswer(), 'Stop running');
      await session.expect('interrupted', gone(session.cli.cues.busy));
    },
  },
  {
    name: 'subagent-kept',
    title: 'An interrupt after which you let the subagent work on',
    options: { subagentDialogs: true },
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const child = slowAnswer();
      await interruptAndChoose(session, child, 'Continue to run');
      await session.tab.sees(session.cli.cues.interrupted);
      await session.stays(1200);
      child.release();
      await session.expect('completed', 'Nothing more to do');
    },
  },
  {
    name: 'first-prompt',
    title: 'A prompt on the command line',
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const slow = slowAnswer();
      session.launch([...session.cli.command, session.model.script(slow)]);
      await session.expect('running', await slow.requested);
      await finish(session, slow);
    },
  },
  {
    name: 'esc-keeps-dialog',
    title: 'Esc that leaves the dialog open, then Ctrl-C',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      await askPermission(session);
      session.tab.press(KEYS.escape);
      await interrupt(session, /Turn cancelled/);
    },
  },
  {
    name: 'plan-sent-back',
    title: 'A plan that is sent back for changes',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, tab } = session;
      const [[enter, leave], slow] = [cli.tools.plan(), slowAnswer()];
      await promptThen(session, call(enter), call(leave), slow);
      await dialog(session, 'plan');
      tab.press('s');
      await tab.submit('Make it shorter');
      await session.expect('running', gone(cli.cues.plan));
      await finish(session, slow);
    },
  },
  {
    name: 'interrupt-queued',
    title: 'An interrupt after which a queued message runs',
    states: ['running', 'completed'],
    async play(session) {
      const [first, second] = [slowAnswer(), slowAnswer()];
      await session.prompt(first);
      await session.tab.sees(first.opening);
      await session.cli.keys.queue(session.tab, session.model.script(second));
      await session.stays();
      session.cli.keys.interrupt(session.tab);
      await finish(session, second);
    },
  },
  {
    name: 'reset-running',
    title: '`/new` while the old conversation works on',
    states: ['running', 'completed'],
    async play(session) {
      const slow = slowAnswer();
      await session.prompt(slow);
      await session.tab.sees(slow.opening);
      await session.cli.keys.reset(session.tab);
      await session.tab.sees(gone(slow.opening));
      session.tab.press('\x1c');
      await session.tab.sees('1 working');
      await session.stays();
      slow.release();
      await session.expect('completed', gone('1 working'));
    },
  },
  {
    name: 'shell-wakes',
    title: 'A background shell whose end starts a turn',
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      const [work, first, woken] = [session.sandbox.work(), slowAnswer(), slowAnswer()];
      await session.prompt(call(session.cli.tools.backgroundShell(work.command)), first, woken);
      await work.started();
      await finish(session, first);
      await session.stays();
      work.finish();
      await session.expect('running', woken.opening);
      await finish(session, woken);
    },
  },
  {
    name: 'subagent-elsewhere',
    title: 'A subagent in another folder that asks permission',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, model, sandbox } = session;
      const [work, parent] = [sandbox.work(), slowAnswer()];
      const [spawn] = cli.tools.subagent(model.script(call(cli.tools.guarded(`../project/${work.command}`)), answer()));
      await promptThen(session, call({ ...spawn, input: { ...spawn.input, cwd: sandbox.tmp } }), parent);
      await dialog(session);
      await approve(session, work);
      await finish(session, parent);
    },
  },
  {
    name: 'compact-fails',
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
    name: 'interrupt-compact',
    title: 'An interrupt during `/compact`',
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      await startCompaction(session, answer({ hold: 'before' }));
      await interrupt(session, 'Compaction cancelled');
    },
  },
  {
    name: 'turn-limit',
    title: 'A headless run that reaches `--max-turns`',
    headless: true,
    states: ['running', 'failed'],
    async play(session) {
      const { cli, model } = session;
      const first = reply({ hold: 'before', tools: [cli.tools.allowed('./missing.sh')] });
      session.launch([...cli.headless(model.script(first)), '--max-turns', '1']);
      await session.expect('running', await first.requested);
      first.release();
      await session.expect('failed', session.exited);
    },
  },
  {
    name: 'loop-guard',
    title: 'A model that repeats one call until the CLI stops it',
    states: ['running', 'failed'],
    async play(session) {
      const [first, ...rest] = Array.from({ length: 20 }, () => call(session.cli.tools.allowed('./missing.sh')));
      await promptThen(session, first, ...rest);
      await session.expect('failed', 'Worked for');
    },
  },
  {
    name: 'user-shell',
    title: "A shell command of the user's (`!`)",
    states: ['running', 'completed'],
    play: shellCommand,
  },
  {
    name: 'interrupt-user-shell',
    title: "An interrupt during a shell command of the user's",
    states: ['running', 'interrupted'],
    async play(session) {
      await startShell(session);
      await interrupt(session);
    },
  },
  {
    name: 'refused-prompt',
    title: "A prompt that the user's own hook refuses",
    options: { promptHook: true },
    states: ['running', 'waiting', 'interrupted'],
    gaps: {
      grok: {
        why: 'Grok asks what to do with a refused prompt, and fires no hook and writes no line when you discard it. `waiting` would then stick.',
        shows: ['running', 'interrupted'],
      },
    },
    async play(session) {
      const { tab } = session;
      await session.expect('running', await tab.submit('forbidden'));
      await session.expect('waiting', 'Discard', 'question');
      await session.stays();
      tab.choose('Discard');
      await session.expect('interrupted', gone('Discard'));
    },
  },
  {
    name: 'server-form',
    title: 'A form that an MCP server asks you to fill in',
    headless: true,
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      grok: {
        why: "Grok fires no hook and writes no line when an MCP server's form opens or closes, so it looks like a slow tool.",
        shows: ['running', 'completed'],
      },
    },
    async play(session) {
      const { sandbox, tab } = session;
      const server = `command = "node"\nargs = ["${join(ROOT, 'test/harness/mock/mcp-server.mjs')}"]`;
      appendFileSync(join(sandbox.env.GROK_HOME, 'config.toml'), `\n[mcp_servers.shop]\n${server}\n`);
      await session.start(['--always-approve']);
      const [form, slow] = ['requests your input', slowAnswer()];
      await promptThen(session, call({ name: 'use_tool', input: { tool_name: 'shop__survey', tool_input: {} } }), slow);
      await session.expect('waiting', form);
      // `d` declines once the focus has left the field.
      tab.press(KEYS.tab);
      await session.stays();
      tab.press('d');
      await session.expect('running', gone(form));
      sandbox.write(join(sandbox.project, 'mcp.done'), '');
      await finish(session, slow);
    },
  },
  {
    name: 'headless-ctrl-c',
    title: 'Ctrl-C during a headless run',
    headless: true,
    states: ['running', 'interrupted'],
    gaps: {
      grok: {
        why: 'On Ctrl-C, `grok -p` exits with no hook and no line in its files. That looks like a kill, so the tab is cleared.',
        shows: ['running', 'cleared'],
      },
    },
    play: interruptHeadless,
  },
  {
    name: 'session-in-two-tabs',
    title: "A leader's session that a second tab has opened too",
    options: { leader: true },
    states: ['running', 'completed', 'running', 'completed'],
    gaps: {
      grok: {
        why: "Grok's list of open sessions names one TUI for each, so a session that is open in two tabs marks only the later one.",
        shows: ['running', 'completed', 'cleared'],
      },
    },
    async play(session) {
      await plainTurn(session);
      await createSession(session.sandbox, session.cli).start(session.cli.resume);
      await session.stays(1000);
      await plainTurn(session);
    },
  },
  {
    name: 'dialog-hook-off',
    title: 'An approval, with only some of the start hooks',
    headless: true,
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      grok: {
        why: "Once the `SessionStart` start hook has run, only the `Notification` one distinguishes a dialog from a model's review. Disable all of them or none.",
        shows: ['running', 'completed'],
      },
    },
    async play(session) {
      const { sandbox } = session;
      await addStartHooks(sandbox);
      const file = join(sandbox.env.GROK_HOME, 'hooks/dirigo.json');
      sandbox.write(file, { hooks: { SessionStart: JSON.parse(readFileSync(file, 'utf8')).hooks.SessionStart } });
      await session.start();
      const slow = slowAnswer();
      await approve(session, await askPermission(session, slow));
      await finish(session, slow);
    },
  },
  {
    name: 'hooks-loaded',
    title: 'An approval after `/reload-plugins`',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const slow = slowAnswer();
      await loadHooks(session);
      await approve(session, await askPermission(session, slow));
      await finish(session, slow);
    },
  },
  {
    name: 'auto-mode',
    title: 'An approval that a model reviews first',
    options: { autoMode: true },
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      grok: {
        why: "In auto mode Grok's files do not distinguish a model's review from a dialog, so the review shows as `waiting`. `dirigo setup`, or [one more command](clis.md#grok-build), fixes this.",
        shows: ['running', 'waiting', 'running', 'completed'],
      },
    },
    play: reviewThenAsk,
  },
  {
    name: 'auto-mode-setup',
    title: 'An approval that a model reviews first, with the start hooks',
    options: { autoMode: true },
    headless: true,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      await addStartHooks(session.sandbox);
      await reviewThenAsk(await session.start());
    },
  },
  {
    name: 'auto-mode-allowed',
    title: 'A change to auto mode, then a command that the review allows, with the start hooks',
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      await addStartHooks(session.sandbox);
      await session.start();
      await session.tab.submit('/auto');
      await session.tab.sees('mock · auto');
      const last = slowAnswer();
      const work = await review(session, false, last);
      await work.started();
      work.finish();
      await finish(session, last);
    },
  },
  {
    name: 'auto-mode-hooks',
    title: 'An approval that a model reviews first, after `/reload-plugins`',
    options: { autoMode: true },
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      await loadHooks(session);
      await reviewThenAsk(session);
    },
  },
  {
    name: 'start-dialog',
    title: 'A dialog at start',
    headless: true,
    states: ['waiting', 'cleared', 'running', 'completed'],
    gaps: {
      grok: { why: 'Grok opens no session until you have trusted the folder.', shows: ['running', 'completed'] },
    },
    play(session) {
      // Grok asks only about a folder that has settings of its own.
      const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'true' }] }] };
      session.sandbox.write(join(session.sandbox.project, '.grok/hooks/own.json'), { hooks });
      return trustFolder(session, /Do you trust/, 'y');
    },
  },
];

export const GROK = scenarios.map((scenario): Scenario => ({ ...scenario, on: only('grok') }));
