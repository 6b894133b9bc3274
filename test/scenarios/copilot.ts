import { join } from 'node:path';
import { answer, call, failure } from '../harness/mock/replies.ts';
import type { Session } from '../harness/session.ts';
import { gone, KEYS, matches } from '../harness/tab.ts';
import { sleep, until } from '../harness/until.ts';
import { only, type Scenario } from './scenario.ts';
import {
  dialog,
  finish,
  plainTurn,
  promptThen,
  shellCommand,
  slowAnswer,
  startCompaction,
  trustFolder,
} from './steps.ts';

/** Copilot stops only at a second Esc. This is kitty's form of the key, because two plain ones can be read as one. */
const ESCAPE = '\x1b[27u';

export async function escapeTwice({ tab }: Session) {
  tab.press(ESCAPE);
  await sleep(100);
  tab.press(ESCAPE);
}

/**
 * Presses Ctrl-C as a question opens, and gives that time if the dialog stays. The moment lasts a few milliseconds. A key
 * that misses it only dismisses the question, so the marks of an earlier try are dropped.
 */
async function stopOpeningQuestion(session: Session) {
  const { cli, tab } = session;
  tab.packets.length = session.moments.length = 0;
  await promptThen(session, call(cli.tools.question()));
  await until(() => tab.states().includes('waiting'), 'the question', 30_000, 1);
  const at = performance.now();
  await cli.keys.interrupt(tab);
  await sleep(1500);
  await tab.sees(gone(cli.cues.busy));
  return matches(cli.cues.deadDialog, tab.screen()) && at;
}

const scenarios: Scenario[] = [
  {
    name: 'first-prompt',
    title: 'A prompt on the command line',
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      session.launch([...session.cli.command, '-i', session.model.script(reply)]);
      await session.expect('running', session.cli.cues.busy);
      await finish(session, reply);
    },
  },
  {
    name: 'withdraw',
    title: 'Esc that takes the prompt back',
    states: ['running', 'interrupted'],
    async play(session) {
      const reply = answer({ hold: 'before' });
      await session.prompt(reply);
      await reply.requested;
      await session.tab.sees('edit prompt');
      await escapeTwice(session);
      await session.expect('interrupted', gone(session.cli.cues.busy));
    },
  },
  {
    name: 'answered-prompt',
    title: "A prompt that the user's own hook answers",
    options: { promptHook: true },
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      await session.expect('running', await session.tab.submit('known'));
      await session.expect('completed', 'The hook knows.');
      await session.stays(1000);
      await plainTurn(session);
    },
  },
  {
    name: 'interrupt-prompt-hook',
    title: "An interrupt while the user's own hook holds the prompt",
    options: { promptHook: true },
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      const { cli, tab } = session;
      await plainTurn(session);
      await session.expect('running', await tab.submit('slowly'));
      await cli.keys.interrupt(tab);
      await session.expect('interrupted', 'Cancelling');
      // Once the hook ends, Copilot records the prompt and an empty call.
      session.sandbox.write(join(session.sandbox.home, 'released'), '');
      await tab.sees(gone(cli.cues.busy));
      await session.stays(1000);
    },
  },
  {
    name: 'question-after-interrupt',
    title: 'Ctrl-C just as a question opens, which leaves the dialog on the screen',
    states: ['running', 'waiting', 'interrupted'],
    gaps: {
      copilot: {
        why: 'The mark says `interrupted` while the dialog is still open. Copilot fires no hook and writes no line when you close it, so `waiting` would stick.',
        shows: ['running', 'waiting', 'interrupted'],
      },
    },
    async play(session) {
      const { cli, tab } = session;
      await session.expect(
        'waiting',
        await until(() => stopOpeningQuestion(session), 'a dialog that stays'),
        'question',
      );
      await session.stays();
      await cli.keys.answer(tab);
      await session.expect('interrupted', gone(cli.cues.question));
    },
  },
  {
    name: 'question-dismissed',
    title: 'Esc at a question',
    states: ['running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await promptThen(session, call(session.cli.tools.question()), reply);
      await dialog(session, 'question');
      session.tab.press(KEYS.escape);
      await session.expect('running', gone(session.cli.cues.question));
      await finish(session, reply);
    },
  },
  {
    name: 'plan-dismissed',
    title: 'Esc at a plan',
    states: ['running', 'waiting', 'interrupted'],
    async play(session) {
      const { cli, tab } = session;
      await cli.keys.allowPlans(tab);
      await promptThen(session, call(...cli.tools.plan()));
      await dialog(session, 'plan');
      tab.press(KEYS.escape);
      await session.expect('interrupted', gone(cli.cues.plan));
    },
  },
  {
    name: 'stop-agents',
    title: 'An interrupt that leaves a subagent at work, and a second that stops it',
    states: ['running', 'interrupted'],
    async play(session) {
      const { cli, model, tab } = session;
      const child = slowAnswer();
      await session.prompt(call(...cli.tools.subagent(model.script(child))));
      await child.requested;
      await session.stays();
      await escapeTwice(session);
      await tab.sees('stop agents');
      await session.stays(1000);
      await escapeTwice(session);
      await session.expect('interrupted', gone(cli.cues.busy));
    },
  },
  {
    name: 'new-running',
    title: '`/new` while the old conversation works on',
    states: ['running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await session.tab.sees(reply.opening);
      await session.tab.submit('/new');
      await session.tab.sees(gone(reply.opening));
      await session.cli.ready(session.tab);
      await session.stays(1000);
      reply.release();
      await session.expect('completed', performance.now());
    },
  },
  {
    name: 'autopilot',
    title: 'Autopilot, which goes on after an answer',
    headless: true,
    states: ['running', 'completed'],
    async play(session) {
      const done = Object.assign(call({ name: 'task_complete', input: { summary: 'All is done.' } }), {
        hold: 'before',
      });
      await session.start(['--autopilot', '--allow-all']);
      await promptThen(session, answer(), done);
      await done.requested;
      await session.stays();
      done.release();
      await session.expect('completed', gone(session.cli.cues.busy));
    },
  },
  {
    name: 'compact-interrupt',
    title: 'An interrupt during `/compact`',
    states: ['running', 'completed', 'running', 'interrupted'],
    async play(session) {
      await startCompaction(session, answer({ hold: 'before' }));
      await session.tab.sees('Compacting');
      await escapeTwice(session);
      await session.expect('interrupted', gone('Compacting'));
    },
  },
  {
    name: 'compact-fails',
    title: 'A `/compact` that fails',
    states: ['running', 'completed', 'running', 'failed'],
    async play(session) {
      const refusal = failure(400, { hold: 'before' });
      await startCompaction(session, refusal);
      await session.tab.sees('Compacting');
      refusal.release();
      await session.expect('failed', gone('Compacting'));
    },
  },
  {
    name: 'mcp-form',
    title: 'A form that an MCP server asks you to fill in',
    options: { mcp: true },
    states: ['running', 'waiting', 'running', 'completed'],
    gaps: {
      copilot: {
        why: "An MCP server's form fires no hook in Copilot, and is not in its session file. Only an extension is told, and that would cost a process of 70 MB for each tab.",
        shows: ['running', 'completed'],
      },
    },
    async play(session) {
      const { sandbox, tab } = session;
      const [reply, cue] = [slowAnswer(), 'Which size do you want?'];
      sandbox.write(`${sandbox.project}/mcp.done`, '');
      await promptThen(session, call({ name: 'shop-survey', input: {} }), reply);
      await session.expect('waiting', cue, 'question');
      await session.stays(600);
      tab.press(KEYS.enter);
      await session.expect('running', gone('enter accept'));
      await finish(session, reply);
    },
  },
  {
    name: 'start-dialog',
    title: 'A dialog at start',
    headless: true,
    options: { untrusted: true },
    states: ['waiting', 'cleared', 'running', 'completed'],
    gaps: {
      copilot: { why: 'Copilot runs no hook before the first prompt.', shows: ['running', 'completed'] },
    },
    play: (session) => trustFolder(session, /Do you trust/),
  },
  {
    name: 'shell-command',
    title: "A shell command of the user's (`!`)",
    states: ['running', 'completed'],
    gaps: {
      copilot: {
        why: 'Copilot fires no hook for a `!` command, and does not say that it works during one.',
        shows: [],
      },
    },
    play: (session) => shellCommand(session, 'Executing'),
  },
  {
    name: 'queue-beside-shell',
    title: 'A queued message while a shell runs in the background',
    states: ['running'],
    gaps: {
      copilot: {
        why: 'Copilot holds a queued message back until its background shells end, and no hook says that one is queued. So the tab says `completed` until then.',
        shows: ['running', 'completed'],
      },
    },
    async play(session) {
      const { cli, model, sandbox, tab } = session;
      const [work, first] = [sandbox.work(), slowAnswer()];
      await session.prompt(call(cli.tools.backgroundShell(work.command)), first);
      await work.started();
      await tab.sees(first.opening);
      await cli.keys.queue(tab, model.script(answer()));
      await session.stays();
      first.release();
      await tab.sees('Waiting for background shells');
      await session.stays(1000);
      // The shell is left running. Whether `completed` also flashes after it ends depends on a race.
    },
  },
];

export const COPILOT = scenarios.map((scenario) => ({ ...scenario, on: only('copilot') }));
