import { join } from 'node:path';
import { IDLE_MS } from '../../packages/codex-hooks/src/timing.ts';
import { answer, call } from '../harness/mock/replies.ts';
import { createSession } from '../harness/session.ts';
import { gone, KEYS } from '../harness/tab.ts';
import { until } from '../harness/until.ts';
import { only, type Scenario } from './scenario.ts';
import {
  approve,
  askPermission,
  dialog,
  exit,
  failedTurn,
  finish,
  plainTurn,
  promptThen,
  shellCommand,
  slowAnswer,
} from './steps.ts';

const UP = '\x1b[A';
const HOOK_REVIEW = 'Hooks need review';
const EDITS = 'Would you like to make the following edits?';

async function proposePlan(session, ...rest) {
  await session.cli.keys.allowQuestions(session.tab);
  const plan = answer({ opening: '<proposed_plan>\n# Paint it\n</proposed_plan>\n', hold: 'before' });
  await session.prompt(plan, ...rest);
  // Only the plugin knows of a plan, and Codex's own `running` can come before the follower has started.
  await until(() => / codex\S* write /.test(session.sandbox.log()), 'the plugin reported');
  await session.stays();
  plan.release();
  await dialog(session, 'plan');
}

/** Calls a tool of the mock MCP server, answers its dialog, and lets it work for longer than a mark may lag. */
async function answerMcp(session, name: string, cue: string, reason: string) {
  const { sandbox, tab } = session;
  const reply = slowAnswer();
  await promptThen(session, call({ name, namespace: 'mcp__shop', input: {} }), reply);
  await session.expect('waiting', cue, reason);
  await session.stays(600);
  tab.press(KEYS.enter);
  await session.expect('running', gone(cue));
  await session.stays(600);
  sandbox.write(join(sandbox.project, 'mcp.done'), '');
  await finish(session, reply);
}

async function pursueGoal(session) {
  const [first, last] = [slowAnswer(), slowAnswer()];
  const done = call({ name: 'update_goal', namespace: 'goals', input: { status: 'complete' } });
  await session.tab.submit(`/goal ${session.model.script(first, done, last)}`);
  await session.expect('running', session.cli.cues.busy);
  await first.requested;
  await session.stays();
  first.release();
  await finish(session, last);
}

const scenarios: Scenario[] = [
  {
    name: 'auto-review',
    title: 'An approval that a model reviews',
    options: { autoReview: true },
    states: ['running', 'completed'],
    async play(session) {
      const [work, reply] = [session.sandbox.work(), slowAnswer()];
      const verdict = answer({ hold: 'before', opening: '', closing: '{"outcome":"allow"}' });
      session.model.aside((body) => body.text?.format?.schema?.properties?.outcome, verdict);
      await session.prompt(call(session.cli.tools.guarded(work.command)), reply);
      await verdict.requested;
      await session.stays(600);
      verdict.release();
      await work.started();
      work.finish();
      await finish(session, reply);
    },
  },
  {
    name: 'approve-patch',
    title: 'An approval of an edit',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      // The sandbox keeps `.agents` read-only.
      const patch = "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: .agents/note\n+hello\n*** End Patch\nEOF";
      await promptThen(session, call(session.cli.tools.allowed(patch)), reply);
      await session.expect('waiting', EDITS, 'permission');
      await session.stays(600);
      await session.cli.keys.approve(session.tab);
      await session.expect('running', gone(EDITS));
      await finish(session, reply);
    },
  },
  {
    name: 'approve-quick',
    title: 'An approval of a command that ends at once',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, call(session.cli.tools.guarded('true')), reply);
      await dialog(session);
      await session.cli.keys.approve(session.tab);
      await session.expect('running', gone(session.cli.cues.permission));
      await finish(session, reply);
    },
  },
  {
    name: 'approve-late',
    title: 'An approval after a long wait',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      const work = await askPermission(session, reply);
      await session.stays(IDLE_MS + 1000);
      await approve(session, work);
      await finish(session, reply);
    },
  },
  {
    name: 'dialog-beside-tool',
    title: 'A dialog while another command starts and ends',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const { cli, sandbox } = session;
      const [work, other, reply] = [sandbox.work(), sandbox.work('lint'), slowAnswer()];
      await promptThen(session, call(cli.tools.guarded(work.command), cli.tools.allowed(other.command)), reply);
      await dialog(session);
      await other.started();
      await session.stays();
      other.finish();
      await session.stays(600);
      await approve(session, work);
      await finish(session, reply);
    },
  },
  {
    name: 'question-refused',
    title: 'A question that the mode does not allow',
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, call(session.cli.tools.question()), reply);
      await finish(session, reply);
    },
  },
  {
    name: 'proposed-plan',
    title: 'A plan proposed at the end of a turn',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await proposePlan(session, reply);
      session.tab.press(KEYS.enter);
      await session.expect('running', gone(session.cli.cues.plan));
      await finish(session, reply);
    },
  },
  {
    name: 'declined-plan',
    title: 'Esc at a proposed plan',
    states: ['running', 'waiting', 'completed'],
    async play(session) {
      await proposePlan(session);
      session.tab.press(KEYS.escape);
      await session.expect('completed', gone(session.cli.cues.plan));
    },
  },
  {
    name: 'fail-server',
    title: 'A server error that outlasts the retries (500)',
    states: ['running', 'failed'],
    play: (session) => failedTurn(session, 500),
  },
  {
    name: 'review',
    title: '`/review`',
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.tab.submit(`/review ${session.model.script(reply)}`);
      await session.expect('running', session.cli.cues.busy);
      await finish(session, reply);
      await session.stays();
      await plainTurn(session);
    },
  },
  {
    name: 'new-thread',
    title: 'A turn after `/new`',
    states: ['running', 'failed', 'cleared', 'running', 'completed'],
    async play(session) {
      await failedTurn(session);
      await session.cli.keys.reset(session.tab);
      await session.expect('cleared', gone(session.cli.cues.failed));
      await session.cli.ready(session.tab);
      await plainTurn(session);
    },
  },
  {
    name: 'goal',
    title: '`/goal` as the first input',
    states: ['running', 'completed'],
    play: pursueGoal,
  },
  {
    name: 'goal-resumed',
    title: '`/goal` as the first input on a thread that is resumed at once',
    states: ['running', 'completed', 'cleared', 'running', 'completed'],
    async play(session) {
      await plainTurn(session);
      await exit(session);
      await session.start(session.cli.resume);
      await session.tab.sees('Finished part');
      await pursueGoal(session);
    },
  },
  {
    name: 'shell-command',
    title: "A shell command of the user's (`!`)",
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      await plainTurn(session);
      await shellCommand(session);
    },
  },
  {
    name: 'first-shell-command',
    title: 'A `!` command before the first prompt',
    states: ['running', 'completed'],
    gaps: { codex: { why: 'Codex fires no hook for a `!` command, so nothing has named its thread yet.', shows: [] } },
    play: shellCommand,
  },
  {
    name: 'mcp-form',
    title: 'A form that an MCP server asks you to fill in',
    options: { mcp: true },
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      codex: {
        why: "An MCP server's form fires no hook in Codex, and is not in its session file.",
        shows: ['running', 'completed'],
      },
    },
    play: (session) => answerMcp(session, 'survey', 'Which size do you want?', 'question'),
  },
  {
    name: 'mcp-approval',
    title: 'An approval that starts no process (an MCP tool, or network access)',
    options: { mcp: true },
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      codex: {
        why: 'Codex records no approval, and this one starts no process. So `waiting` lasts until the tool returns.',
        shows: ['running', 'waiting', 'running', 'completed'],
      },
    },
    play: (session) => answerMcp(session, 'deploy', 'Allow the shop MCP server', 'permission'),
  },
  {
    name: 'start-dialog',
    title: 'A dialog at start',
    headless: true,
    states: ['waiting', 'cleared', 'running', 'completed'],
    gaps: {
      codex: { why: 'Codex runs no hook before the first prompt.', shows: ['running', 'completed'] },
    },
    async play(session) {
      session.launch(session.cli.command);
      await session.expect('waiting', HOOK_REVIEW, 'permission');
      await session.cli.ready(session.tab);
      await session.expect('cleared', gone(HOOK_REVIEW));
      await plainTurn(session);
    },
  },
  {
    name: 'browsed-plan',
    title: "A key that does not close a plan's dialog",
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      codex: {
        why: 'Declining a plan leaves no trace in Codex but the key press, so any key counts as that.',
        shows: ['running', 'waiting', 'completed', 'running', 'completed'],
      },
    },
    async play(session) {
      const reply = slowAnswer();
      await proposePlan(session, reply);
      session.tab.press(KEYS.down + UP);
      await session.stays(2000);
      session.tab.press(KEYS.enter);
      await session.expect('running', gone(session.cli.cues.plan));
      await finish(session, reply);
    },
  },
  {
    name: 'reopened-thread',
    title: 'A thread that is reopened while it works',
    states: ['running', 'cleared', 'running', 'completed'],
    gaps: {
      codex: {
        why: "Reopening a thread that Codex's daemon is still running fires no hook. It is marked from its next prompt.",
        shows: ['running', 'cleared'],
      },
    },
    async play(session) {
      const { cli, sandbox, tab } = session;
      const reply = slowAnswer();
      await session.prompt(reply);
      await tab.sees(reply.opening);
      const tuis = sandbox.processes().filter(({ tty, command }) => tty && /^\S*\/codex$/.test(command));
      for (const { pid } of tuis) process.kill(pid, 'SIGKILL');
      await session.expect('cleared', session.exited);
      // The killed TUI left the terminal in raw mode.
      tab.press('stty sane\n');
      await session.stays();
      await session.start(cli.resume);
      await session.expect('running', cli.cues.busy);
      await finish(session, reply);
    },
  },
  {
    name: 'tabs-together',
    title: 'Two tabs that start together in one folder',
    states: ['running', 'completed'],
    gaps: {
      codex: {
        why: "Codex's daemon does not say which tab a prompt came from, and nothing sets these two apart at the first one.",
        shows: [],
      },
    },
    async play(session) {
      await session.cli.keys.exit(session.tab);
      await session.tab.sees(session.exited);
      const other = createSession(session.sandbox, session.cli);
      await Promise.all([session.start(), other.start()]);
      await other.tab.type('a draft');
      await plainTurn(session);
      other.judge();
    },
  },
];

export const CODEX = scenarios.map((scenario) => ({ ...scenario, on: only('codex') }));
