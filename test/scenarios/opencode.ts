import assert from 'node:assert/strict';
import { join } from 'node:path';
import { addTuiPlugin } from '../harness/drivers/opencode.ts';
import { answer, call, failure } from '../harness/mock/replies.ts';
import { both, gone, KEYS } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import {
  askPermission,
  delegate,
  dialog,
  finish,
  interrupt,
  interruptHeadless,
  interruptShell,
  plainTurn,
  promptThen,
  runHeadless,
  shellCommand,
  slowAnswer,
} from './steps.ts';

const on = only('opencode');
const onV1 = (cli) => on(cli) && cli.version.startsWith('1.');

/** Holds a compaction's summary back, lets it through, and finishes the turn that goes on after it. */
async function compactDuring(session, ...replies) {
  const [summary, reply] = [answer({ hold: 'before' }), slowAnswer()];
  session.model.aside(session.cli.isCompaction, summary);
  await promptThen(session, ...replies);
  await summary.requested;
  // The prompt that picks a script does not outlive the summary.
  session.model.aside((body) => body.tools?.length, reply);
  await session.stays();
  summary.release();
  await finish(session, reply);
}

/** Turns auto mode on from the command palette. */
async function turnAutoOn({ tab }) {
  tab.press('\x10');
  await tab.sees('Commands');
  await tab.type('auto-approve');
  await tab.sees('Enable auto-approve');
  tab.press(KEYS.enter);
  await tab.sees(gone('Enable auto-approve'));
}

async function approveByItself(session) {
  const [work, reply] = [session.sandbox.work(), slowAnswer()];
  await promptThen(session, call(session.cli.tools.guarded(work.command)), reply);
  await work.started();
  await session.stays();
  work.finish();
  await finish(session, reply);
}

/** Plays a turn in auto mode. A plugin stands in for a busy machine, by stalling the TUI before it grants a permission. */
async function approveSlowly(session) {
  const { home, write, exec } = session.sandbox;
  const folder = join(home, 'stall');
  write(join(folder, 'package.json'), { name: 'stall', type: 'module', exports: { './tui': './tui.js' } });
  write(
    join(folder, 'tui.js'),
    "export default { id: 'stall', tui: (api) => void api.event.on('permission.asked', () => Bun.sleepSync(400)) };",
  );
  await exec(['opencode', 'plugin', folder, '-g']);
  await session.start();
  await turnAutoOn(session);
  await approveByItself(session);
}

export const OPENCODE: Scenario[] = [
  {
    name: 'deny-continue',
    title: 'A denial after which the turn goes on (`continue_loop_on_deny`)',
    on: onV1,
    options: { settings: { experimental: { continue_loop_on_deny: true } } },
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await askPermission(session, reply);
      await session.cli.keys.deny(session.tab);
      await session.expect('running', gone(session.cli.cues.permission));
      await finish(session, reply);
    },
  },
  {
    name: 'deny-two-dialogs',
    title: 'One denial that closes two dialogs',
    on,
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      const { cli, tab } = session;
      await promptThen(session, call(cli.tools.guarded('./build.sh'), cli.tools.guarded('./deploy.sh')));
      await dialog(session);
      await cli.keys.dismiss(tab);
      await session.expect('interrupted', cli.cues.denied);
    },
  },
  {
    name: 'dialog-after-interrupt',
    title: 'Esc just as a permission is asked, which leaves the dialog on the screen',
    on: onV1,
    headless: true,
    states: ['running', 'interrupted', 'waiting', 'interrupted'],
    async play(session) {
      const { cli, sandbox, tab } = session;
      const delay = sandbox.work('delay');
      // This plugin widens the moment between a tool's call and its dialog.
      const plugin = `export const Delay = async ({ $ }) => ({ 'tool.execute.before': async () => void (await $\`${delay.command}\`) });`;
      sandbox.write(join(sandbox.home, '.config/opencode/plugins/delay.js'), plugin);
      await session.start();
      await promptThen(session, call(cli.tools.guarded('./build.sh')));
      await delay.started();
      await interrupt(session);
      delay.finish();
      await dialog(session);
      await cli.keys.approve(tab);
      await session.expect('interrupted', gone(cli.cues.permission));
    },
  },
  {
    name: 'interrupt-between-steps',
    title: "An interrupt between a tool's end and the next request",
    on: (cli) => onV1(cli) || cli.name === 'kilo',
    headless: true,
    states: ['running', 'interrupted'],
    async play(session) {
      const { cli, sandbox } = session;
      // No key can be timed that well, so this plugin makes the call that Esc would.
      const plugin = `export const Stop = async ({ client }) => ({ event({ event: { properties: { info } } }) {
        if (info?.finish === 'tool-calls' && info.time.completed) client.session.abort({ path: { id: info.sessionID } });
      } });`;
      sandbox.write(join(sandbox.home, '.config', cli.name, 'plugins/stop.js'), plugin);
      await session.start();
      await promptThen(session, call(cli.tools.allowed('-c :')), answer({ hold: 'before' }));
      await session.expect('interrupted', gone(cli.cues.busy));
    },
  },
  {
    name: 'auto-approve',
    title: 'Permissions that the TUI grants by itself (`--auto`)',
    on,
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const [work, reply] = [session.sandbox.work(), slowAnswer()];
      await session.start(['--auto']);
      await session.prompt(call(session.cli.tools.guarded(work.command)), reply);
      await work.started();
      work.finish();
      await finish(session, reply);
    },
  },
  {
    name: 'auto-later',
    title: 'Auto mode that is turned on after the start, on a busy machine',
    on: onV1,
    headless: true,
    states: ['running', 'completed'],
    gaps: {
      opencode: {
        why: 'On OpenCode 1.x, a plugin that was only copied cannot tell that auto mode is on, so a permission shows if granting it takes over 60 ms. `dirigo setup`, or [one more command](clis.md#opencode), fixes this.',
        shows: ['running', 'waiting', 'running', 'completed'],
      },
    },
    play: approveSlowly,
  },
  {
    name: 'auto-later-tui-plugin',
    title: 'Auto mode that is turned on after the start, with the TUI plugin listed too',
    on: onV1,
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      await addTuiPlugin(session.sandbox);
      await approveSlowly(session);
    },
  },
  {
    name: 'question-dismiss',
    title: 'Esc at a question',
    on,
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      const { cli, tab } = session;
      await promptThen(session, call(cli.tools.question()));
      await dialog(session, 'question');
      tab.press(KEYS.escape);
      await session.expect('interrupted', both(gone(cli.cues.question), gone(cli.cues.busy)));
    },
  },
  {
    name: 'plan-agent',
    title: 'Leaving the plan agent with a plan to approve',
    on: onV1,
    headless: true,
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [cue, reply] = ['Stay with plan agent', slowAnswer()];
      await session.start(['--agent', 'plan']);
      await promptThen(session, call({ name: 'plan_exit', input: {} }), reply);
      await session.expect('waiting', cue, 'plan');
      await session.stays(600);
      session.tab.press(KEYS.enter);
      await session.expect('running', gone(cue));
      await finish(session, reply);
    },
  },
  {
    name: 'overflow',
    title: 'A context overflow that compaction recovers from',
    on: onV1,
    states: ['running', 'completed'],
    play: (session) => compactDuring(session, failure(400, { code: 'context_length_exceeded' })),
  },
  {
    name: 'auto-compact',
    title: 'Compaction in the middle of a turn',
    on: onV1,
    states: ['running', 'completed'],
    play: (session) => compactDuring(session, answer({ inputTokens: 199_000 })),
  },
  {
    name: 'shell-command',
    title: "A shell command of the user's (`!`)",
    on: onV1,
    states: ['running', 'completed'],
    play: shellCommand,
  },
  {
    name: 'interrupt-shell-command',
    title: "An interrupt during a shell command of the user's",
    on: onV1,
    states: ['running', 'interrupted'],
    play: interruptShell,
  },
  {
    name: 'subagent-resumed',
    title: 'A subagent that is resumed',
    on: onV1,
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [slowAnswer(), slowAnswer()];
      const [{ name, input }] = session.cli.tools.subagent(session.model.script(child));
      const resume = (body) => ({ ...input, task_id: /ses_\w+/.exec(JSON.stringify(body.messages.at(-1)))[0] });
      await session.prompt(...delegate(session, answer()), call({ name, input: resume }), parent);
      await child.requested;
      child.release();
      await session.stays(1000);
      await finish(session, parent);
    },
  },
  {
    name: 'new-while-busy',
    title: '`/new` during a turn, which goes on out of sight',
    on,
    states: ['running', 'completed'],
    async play(session) {
      const { cli, model, tab } = session;
      const [first, second] = [slowAnswer(), answer()];
      await session.prompt(first);
      await tab.sees(first.opening);
      await cli.keys.reset(tab);
      await tab.sees(gone(first.opening));
      await tab.submit(model.script(second));
      await tab.sees(second.closing);
      await session.stays(1000);
      first.release();
      await session.expect('completed', performance.now());
    },
  },
  {
    name: 'reset-tui-plugin',
    title: '`/new`, with the TUI plugin listed too',
    on: onV1,
    headless: true,
    states: ['running', 'completed', 'cleared', 'running', 'completed'],
    async play(session) {
      await addTuiPlugin(session.sandbox);
      await session.start();
      await plainTurn(session);
      await session.cli.keys.reset(session.tab);
      await session.expect('cleared', 'Ask anything');
      await plainTurn(session);
    },
  },
  {
    name: 'headless-v2',
    title: 'A headless run on OpenCode 2.2.5',
    on,
    version: '2.2.5',
    headless: true,
    states: ['running', 'completed'],
    gaps: {
      opencode: {
        why: "OpenCode 2 loads no plugin in `opencode run`, and its service's events do not say which terminal a turn came from.",
        shows: [],
      },
    },
    play: (session) => runHeadless(session, answer({ hold: 'before' }), 'completed'),
  },
  {
    name: 'run-interactive',
    title: '`opencode run -i`, which runs headless on 1.19',
    on: onV1,
    headless: true,
    states: ['running', 'completed'],
    play: (session) => runHeadless(session, answer({ hold: 'before' }), 'completed', ['-i']),
  },
  {
    name: 'interrupt-run-interactive',
    title: 'Ctrl-C during `opencode run -i`',
    on: onV1,
    headless: true,
    states: ['running', 'interrupted'],
    play: (session) => interruptHeadless(session, ['-i']),
  },
  {
    name: 'shared-port',
    title: "Another client's turn, in a TUI that was started with `--port`",
    on: onV1,
    headless: true,
    states: [],
    gaps: {
      opencode: {
        why: 'On OpenCode 1.x, a plugin that was only copied cannot tell which conversation the TUI shows. `dirigo setup`, or [one more command](clis.md#opencode), fixes this.',
        shows: ['running', 'completed'],
      },
    },
    async play(session) {
      const { cli, model, sandbox } = session;
      const port = 10_000 + (Number(new URL(model.url).port) % 20_000);
      await session.start(['--port', `${port}`]);
      await sandbox.exec([...cli.headless(model.script(answer())), '--attach', `http://127.0.0.1:${port}`]);
    },
  },
  {
    name: 'headless-permission',
    title: 'A headless run that refuses a permission by itself',
    on: onV1,
    headless: true,
    states: ['running', 'interrupted'],
    async play(session) {
      const reply = Object.assign(call(session.cli.tools.guarded('./build.sh')), { hold: 'before' });
      session.launch(session.cli.headless(session.model.script(reply)));
      await session.expect('running', session.cli.cues.headlessBusy);
      await reply.requested;
      reply.release();
      await session.expect('interrupted', 'auto-rejecting');
      await session.tab.sees(session.exited);
    },
  },
  {
    name: 'headless-unknown-model',
    title: 'A headless run with an unknown model',
    on: onV1,
    headless: true,
    states: ['running', 'failed'],
    async play(session) {
      session.launch([...session.cli.headless('Hello'), '--model', 'mock/missing']);
      const at = await session.tab.sees('Error');
      await session.expect('running', at);
      await session.expect('failed', at, 'error');
      await session.tab.sees(session.exited);
    },
  },
  {
    name: 'headless-interrupt',
    title: 'Ctrl-C during a headless run',
    on: onV1,
    headless: true,
    states: ['running', 'interrupted'],
    async play(session) {
      await interruptHeadless(session);
      assert.equal(session.exited.exec(session.tab.screen())[1], '130');
    },
  },
];
