import { readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { binOf } from '../harness/install-cli.ts';
import { answer, call, failure, reply } from '../harness/mock/replies.ts';
import { both, gone, KEYS } from '../harness/tab.ts';
import { until } from '../harness/until.ts';
import { only, type Scenario } from './scenario.ts';
import {
  approve,
  delegate,
  dialog,
  finish,
  interrupt,
  interruptShell,
  plainTurn,
  promptThen,
  refusedPrompt,
  runHeadless,
  shellCommand,
  slowAnswer,
  startCompaction,
  trustFolder,
} from './steps.ts';

async function refuseAtOnce(session) {
  await plainTurn(session);
  await session.tab.submit('banned');
  await session.expect('interrupted', 'Not that.');
}

/** Opens the agents view during an answer. A worker then asks the model again, and finishes the turn. */
async function moveToWorker(session) {
  const [first, rest] = [slowAnswer(), answer()];
  await session.prompt(first, rest);
  await session.tab.sees(first.opening);
  await session.stays();
  session.tab.press(KEYS.left);
  await session.expect('completed', await rest.requested);
}

/** On this version the command hooks report. */
const NO_MODULES = '2.1.263';
const PANEL = /Version: +\d/;
const bothReported = (cli) => both(/(Side job" finished[\s\S]*){2}/, gone(cli.cues.busy));

async function openPanel({ tab }) {
  await tab.submit('/status');
  await tab.sees(PANEL);
}

async function closePanel(session) {
  await session.stays();
  session.tab.press(KEYS.escape);
  await session.tab.sees(gone(PANEL));
}

async function failCompaction(session) {
  // This version refuses to compact a single turn.
  if (session.cli.version === NO_MODULES) await plainTurn(session);
  const summary = failure(400, { hold: 'before' });
  await startCompaction(session, summary);
  // Claude Code tries again with older models.
  for (let retry = 0; retry < 30; retry++) session.model.aside(session.cli.isCompaction, summary);
  summary.release();
  await session.expect('failed', /Error during compaction|API Error/);
}

/** A call that the API's own review has judged this way. */
const reviewed = (session, work, review) => reply({ tools: [session.cli.tools.guarded(work.command)], review });
const isReview = (body) => JSON.stringify(body.system).includes('You are a security monitor');

const AUTO_MODE: Scenario[] = [
  {
    name: 'auto-mode',
    title: 'Auto mode: a command that the review allows, then one that a rule asks about',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [build, deploy, last] = [session.sandbox.work(), session.sandbox.work('deploy'), slowAnswer()];
      await promptThen(session, ...[build, deploy].map((work) => reviewed(session, work, 'not_flagged')), last);
      await build.started();
      await session.stays();
      build.finish();
      await dialog(session);
      await approve(session, deploy);
      await finish(session, last);
    },
  },
  {
    name: 'auto-mode-blocked',
    title: 'Auto mode: a command that the review blocks',
    states: ['running', 'completed'],
    async play(session) {
      const last = slowAnswer();
      await promptThen(session, reviewed(session, session.sandbox.work(), 'flagged'), last);
      await session.tab.sees('Blocked by auto mode');
      await finish(session, last);
    },
  },
  {
    name: 'auto-mode-gives-up',
    title: 'Auto mode: the dialog after the review has blocked three commands in a row',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      const work = session.sandbox.work();
      await promptThen(session, ...[1, 2, 3].map(() => reviewed(session, work, 'flagged')));
      await dialog(session);
      await session.cli.keys.deny(session.tab);
      await session.expect('interrupted', session.cli.cues.denied);
    },
  },
  {
    name: 'auto-mode-no-check',
    title: 'Auto mode behind a gateway that drops the review: the question whether to stay in that mode',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const [work, last] = [session.sandbox.work(), slowAnswer()];
      await promptThen(session, reviewed(session, work, 'dropped'), last);
      await session.expect('waiting', 'enter to stay in auto mode', 'question');
      await session.stays(600);
      session.tab.press(KEYS.enter);
      await session.tab.sees(session.cli.cues.permission);
      await session.stays(600);
      // This dialog opens on "No".
      session.tab.press(KEYS.down);
      await session.tab.sees('❯ Yes');
      session.tab.press(KEYS.enter);
      await session.expect('running', gone(session.cli.cues.permission));
      work.finish();
      await finish(session, last);
    },
  },
  {
    name: 'auto-mode-slow',
    headless: true,
    title: 'Auto mode: a slow review in a request of its own, with a settings panel over it',
    states: ['running', 'completed'],
    async play(session) {
      await session.start([], { wrap: ['env', 'CLAUDE_CODE_AUTO_MODE_SERVER=0'] });
      const [work, last] = [session.sandbox.work(), slowAnswer()];
      const verdict = reply({ hold: 'before', closing: '<severity>1</severity>' });
      session.model.aside(isReview, verdict);
      await promptThen(session, call(session.cli.tools.guarded(work.command)), last);
      await verdict.requested;
      await session.stays(1000);
      await openPanel(session);
      await closePanel(session);
      verdict.release();
      await work.started();
      work.finish();
      await finish(session, last);
    },
  },
].map((scenario) => ({ ...scenario, options: { autoMode: true } }));

const scenarios: Scenario[] = [
  ...AUTO_MODE,
  {
    name: 'late-module',
    title: "A turn after a start on a busy machine, where Dirigo's module loads late",
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const { sandbox } = session;
      const script = join(sandbox.repo, 'marketplace/claude/hook.sh');
      sandbox.write(script, `[ "$1" != claim ] || sleep 2\n${readFileSync(script, 'utf8')}`);
      await session.start();
      await until(() => sandbox.log().includes(' claude begin'), 'the module began');
      await plainTurn(session);
    },
  },
  {
    name: 'interrupt-ctrl-c',
    title: 'Ctrl-C during the answer',
    states: ['running', 'interrupted'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await session.tab.sees(reply.opening);
      session.tab.press(KEYS.ctrlC);
      await session.expect('interrupted', session.cli.cues.interrupted);
    },
  },
  {
    name: 'deny-after-text',
    title: 'A denial after the model has said something',
    states: ['running', 'waiting', 'interrupted', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox, tab } = session;
      await promptThen(
        session,
        reply({ closing: 'I will build it.', tools: [cli.tools.guarded(sandbox.work().command)] }),
      );
      await dialog(session);
      await cli.keys.deny(tab);
      await session.expect('interrupted', cli.cues.denied);
      await plainTurn(session);
    },
  },
  {
    name: 'dismiss-question',
    title: 'Esc at a question',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      await promptThen(session, call(session.cli.tools.question()));
      await dialog(session, 'question');
      await session.cli.keys.dismiss(session.tab);
      await session.expect('interrupted', gone(session.cli.cues.question));
    },
  },
  {
    name: 'dismiss-plan',
    title: 'Esc at a plan',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      const [enter, leave] = session.cli.tools.plan().map((tool) => call(tool));
      await promptThen(session, enter, leave);
      await dialog(session, 'plan');
      await session.cli.keys.dismiss(session.tab);
      await session.expect('interrupted', gone(session.cli.cues.plan));
    },
  },
  {
    name: 'sibling-tool',
    title: 'A tool that ends while its sibling asks',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox, tab } = session;
      const reply = slowAnswer();
      const outside = { name: 'Read', input: { file_path: `${sandbox.repo}/.claude-plugin/marketplace.json` } };
      await promptThen(
        session,
        call(outside, { name: 'Read', input: { file_path: `${sandbox.project}/none` } }),
        reply,
      );
      await dialog(session);
      await cli.keys.approve(tab);
      await session.expect('running', gone(cli.cues.permission));
      await finish(session, reply);
    },
  },
  {
    name: 'sibling-subagent',
    title: 'A subagent that ends while another asks',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, model, sandbox } = session;
      const [work, quiet, last] = [sandbox.work(), slowAnswer(), slowAnswer()];
      const prompts = [model.script(call(cli.tools.guarded(work.command)), last), model.script(quiet)];
      await promptThen(session, call(...prompts.map(cli.tools.backgroundSubagent)), answer());
      await dialog(session);
      quiet.release();
      await session.stays(1500);
      await approve(session, work);
      await last.requested;
      await session.stays();
      last.release();
      await session.expect('completed', bothReported(cli));
    },
  },
  {
    name: 'two-subagents-ask',
    title: 'Two subagents that ask at once',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, model, sandbox, tab } = session;
      const jobs = ['build', 'deploy'].map((label) => ({ work: sandbox.work(label), last: slowAnswer() }));
      const prompts = jobs.map(({ work, last }) => model.script(call(cli.tools.guarded(work.command)), last));
      await promptThen(session, call(...prompts.map(cli.tools.backgroundSubagent)), answer());
      await dialog(session);
      await cli.keys.approve(tab);
      await session.stays(1200);
      await tab.sees(cli.cues.permission);
      for (const { work } of jobs) work.finish();
      await approve(session, jobs[0].work);
      for (const { last } of jobs) await last.requested;
      for (const { last } of jobs) last.release();
      await session.expect('completed', bothReported(cli));
    },
  },
  {
    name: 'interrupt-parent',
    title: 'An interrupt that leaves a subagent at work',
    states: ['running', 'completed'],
    async play(session) {
      const [child, parent] = [slowAnswer(), slowAnswer()];
      await session.prompt(...delegate(session, child), parent);
      await session.tab.sees(parent.opening);
      await session.cli.keys.interrupt(session.tab);
      await session.tab.sees(session.cli.cues.interrupted);
      await session.stays(1000);
      child.release();
      await session.expect('completed', 'Nothing more to do');
    },
  },
  {
    name: 'subagent-denied',
    title: "A denial of a subagent's request, after which it goes on",
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox, tab } = session;
      const child = slowAnswer();
      const [start] = delegate(session, call(cli.tools.guarded(sandbox.work().command)), child);
      await promptThen(session, start, answer());
      await dialog(session);
      await cli.keys.deny(tab);
      await session.expect('running', gone(cli.cues.permission));
      await child.requested;
      await session.stays();
      child.release();
      await session.expect('completed', 'Nothing more to do');
    },
  },
  {
    name: 'panel',
    title: 'A settings panel',
    states: ['running', 'completed'],
    async play(session) {
      await plainTurn(session);
      await openPanel(session);
      await closePanel(session);
    },
  },
  {
    name: 'panel-running',
    title: 'A turn that ends behind a settings panel',
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await openPanel(session);
      await session.stays();
      reply.release();
      await session.expect('completed', performance.now());
      await closePanel(session);
    },
  },
  {
    name: 'usage-limit',
    title: 'The menu that follows a usage limit',
    options: { subscription: true },
    states: ['running', 'waiting', 'failed'],
    async play(session) {
      const menu = 'What do you want to do?';
      // When the limit resets within a day, Claude Code waits for that and asks nothing.
      const limit = {
        status: 'rejected',
        'representative-claim': 'seven_day',
        reset: Math.round(Date.now() / 1000) + 300_000,
      };
      const headers = Object.entries(limit).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, `${value}`]);
      await promptThen(session, failure(429, { headers: Object.fromEntries(headers) }));
      await session.expect('waiting', menu, 'question');
      await session.stays(600);
      session.tab.press(KEYS.escape);
      await session.expect('failed', gone(menu), 'rate_limit');
    },
  },
  {
    name: 'refused-prompt',
    title: "A prompt that the user's own hook refuses",
    options: { promptHook: true },
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      await plainTurn(session);
      await refusedPrompt(session);
    },
  },
  {
    name: 'refused-at-once',
    title: "A prompt that the user's own hook refuses at once",
    options: { promptHook: true },
    states: ['running', 'completed', 'interrupted'],
    play: refuseAtOnce,
  },
  {
    name: 'refused-at-once-hooks',
    title: `A prompt that the user's own hook refuses at once, on Claude Code ${NO_MODULES}`,
    version: NO_MODULES,
    options: { promptHook: true },
    states: ['running', 'completed', 'interrupted'],
    gaps: {
      claude: {
        why: 'Without a hook module, a prompt that is refused at once looks the same as a quick slash command.',
        shows: ['running', 'completed'],
      },
    },
    play: refuseAtOnce,
  },
  {
    name: 'hook-ends-turn',
    title: "A turn that the user's own hook ends at a tool, with no answer",
    headless: true,
    states: ['running', 'interrupted', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox } = session;
      const hooks = [{ type: 'command', command: `echo '{"continue":false}'` }];
      sandbox.write(join(sandbox.project, '.claude/settings.json'), {
        hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] },
      });
      await session.start();
      await promptThen(session, call(cli.tools.allowed('-c true')));
      await session.expect('interrupted', 'hook stopped Claude');
      // An empty answer also leaves a tool's result as the last row.
      await promptThen(
        session,
        call({ name: 'Read', input: { file_path: `${sandbox.project}/none` } }),
        reply({}),
        reply({}),
      );
      await session.expect('completed', gone(cli.cues.busy));
    },
  },
  {
    name: 'structured-output',
    title: 'A headless run whose answer is a call of the `StructuredOutput` tool',
    headless: true,
    states: ['running', 'completed'],
    play(session) {
      const output = reply({ hold: 'before', closing: '{}', tools: [{ name: 'StructuredOutput', input: {} }] });
      return runHeadless(session, output, 'completed', ['--json-schema', '{"type":"object"}']);
    },
  },
  {
    name: 'teammate',
    title: "A teammate that outlives the lead's turn",
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const { cli, model, tab } = session;
      await session.start(['--teammate-mode', 'in-process'], {
        wrap: ['env', 'CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS=1'],
      });
      const [child, lead] = [answer({ hold: 'before' }), answer()];
      const { name, input } = cli.tools.backgroundSubagent(model.script(child));
      await promptThen(session, call({ name, input: { ...input, name: 'mate' } }), lead);
      await child.requested;
      await tab.sees(lead.closing);
      await session.stays();
      child.release();
      await session.expect('completed', 'Nothing more to do');
      await session.stays();
    },
  },
  {
    name: 'shell-command',
    title: "A shell command of the user's (`!`)",
    states: ['running', 'completed'],
    play: shellCommand,
  },
  {
    name: 'interrupt-shell-command',
    title: "An interrupt during a shell command of the user's",
    states: ['running', 'interrupted'],
    play: interruptShell,
  },
  {
    name: 'interrupt-compact',
    title: 'An interrupt during `/compact`',
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      await startCompaction(session, answer({ hold: 'before' }));
      await session.cli.keys.interrupt(session.tab);
      await session.expect('interrupted', gone('Compacting'));
    },
  },
  {
    name: 'fail-compact',
    title: 'A `/compact` that fails',
    states: ['running', 'completed', 'running', 'failed'],
    play: failCompaction,
  },
  {
    name: 'fail-compact-hooks',
    title: `A \`/compact\` that fails, on Claude Code ${NO_MODULES}`,
    version: NO_MODULES,
    states: ['running', 'completed', 'running', 'completed', 'running', 'failed'],
    gaps: {
      claude: {
        why: 'A Claude Code that loads no hook module fires no hook when `/compact` fails, just as after Esc.',
        shows: ['running', 'completed', 'running', 'completed', 'running', 'interrupted'],
      },
    },
    play: failCompaction,
  },
  {
    name: 'interrupt-blocked-hooks',
    title: `Esc after another hook has blocked a stop, on Claude Code ${NO_MODULES}`,
    version: NO_MODULES,
    options: { blockFirstStop: true },
    states: ['running', 'interrupted'],
    gaps: {
      claude: {
        why: 'Without a hook module, nothing says that another hook blocked the `Stop`, and Esc fires no hook.',
        shows: ['running', 'completed'],
      },
    },
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, answer(), reply);
      await session.tab.sees(reply.opening);
      await interrupt(session);
    },
  },
  {
    name: 'agents-view-no-node',
    title: 'The agents view during a turn, with no Node on the PATH',
    headless: true,
    states: ['running', 'completed'],
    gaps: {
      claude: {
        why: "Only the follower can find the tabs that show a Claude Code worker's session, and it needs Node.",
        shows: ['running', 'cleared'],
      },
    },
    async play(session) {
      const { bin } = session.sandbox;
      rmSync(join(bin, 'node'));
      for (const name of ['sh', 'bash', 'cat', 'rm', 'grep', 'sleep', 'date'])
        symlinkSync(`/bin/${name}`, join(bin, name));
      await session.start([], { wrap: ['env', `PATH=${binOf(session.cli)}:${bin}`] });
      await moveToWorker(session);
    },
  },
  {
    name: 'agents-view-hooks',
    title: `The agents view during a turn, on Claude Code ${NO_MODULES}`,
    version: NO_MODULES,
    states: ['running', 'completed'],
    gaps: {
      claude: {
        why: 'A Claude Code that loads no hook module does not record which terminals are attached to its workers either.',
        shows: ['running', 'cleared'],
      },
    },
    play: moveToWorker,
  },
  {
    name: 'start-dialog',
    title: 'A dialog at start',
    headless: true,
    options: { untrusted: true },
    states: ['waiting', 'cleared', 'running', 'completed'],
    gaps: {
      claude: { why: 'Claude Code runs no plugin until you have trusted the folder.', shows: ['running', 'completed'] },
    },
    play: (session) => trustFolder(session, /Yes, I trust/, KEYS.down + KEYS.enter),
  },
];

export const CLAUDE = scenarios.map((scenario) => ({ ...scenario, on: only('claude') }));
