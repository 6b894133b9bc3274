// Cases in which one of a CLI's signals is missing or misleading.
import { execFileSync } from 'node:child_process';
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { markersOf, modifiedAt, namesIn } from '../../packages/codex-hooks/src/home.ts';
import { SHUTDOWN_MS } from '../../packages/codex-hooks/src/timing.ts';
import { answer, call, failure } from '../harness/mock/replies.ts';
import { createSession, type Session } from '../harness/session.ts';
import { gone, KEYS } from '../harness/tab.ts';
import { until } from '../harness/until.ts';
import { only, type Scenario } from './scenario.ts';
import {
  approve,
  askPermission,
  failedTurn,
  finish,
  interruptedTurn,
  plainTurn,
  promptThen,
  slowAnswer,
} from './steps.ts';

const LOOP_DIALOG = 'Keep loop detection enabled';
/** The others take an empty reply for the end of the turn. */
const asksAgain = only('claude', 'grok', 'gemini');

/** Another tab, which stays out of the recording. */
const beside = ({ sandbox, cli }: Session) => createSession(sandbox, cli, sandbox.openTab({ env: { DIRIGO_LOG: '' } }));

/** Starts the CLI, and so its hooks and helpers, with a wall clock of their own. Returns the function that sets it. */
async function startWithOwnClock(session: Session) {
  const file = join(session.sandbox.root, 'clock');
  function setClock(offset: string) {
    session.sandbox.write(`${file}.new`, `${offset}\n`);
    renameSync(`${file}.new`, file);
  }
  setClock('+0');
  const library = execFileSync('faketime', ['-m', '-f', '+0', 'printenv', 'LD_PRELOAD'], { encoding: 'utf8' }).trim();
  const settings = [`FAKETIME_TIMESTAMP_FILE=${file}`, 'FAKETIME_NO_CACHE=1', 'DONT_FAKE_MONOTONIC=1'];
  await session.start([], { wrap: ['env', `LD_PRELOAD=${library}`, ...settings] });
  return setClock;
}

/** Goes as far as Gemini CLI's question. It warns the model at the fifth equal call, and asks at the sixth. */
async function loop(session: Session, ...rest) {
  const { cli, sandbox } = session;
  sandbox.write(join(sandbox.project, 'noop.sh'), '');
  await promptThen(session, ...Array.from({ length: 6 }, () => call(cli.tools.allowed('./noop.sh'))), ...rest);
  await session.expect('waiting', LOOP_DIALOG, 'question');
  await session.stays();
}

export const MISHAPS: Scenario[] = [
  {
    name: 'folder-removed',
    title: 'The working folder is removed during an answer',
    states: ['running', 'completed', 'running', 'interrupted', 'running', 'failed', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await session.tab.sees(reply.opening);
      rmSync(session.sandbox.project, { recursive: true });
      await finish(session, reply);
      for (const turn of [interruptedTurn, failedTurn, plainTurn]) {
        await session.tab.sees(gone(session.cli.cues.busy));
        await turn(session);
      }
    },
  },
  {
    name: 'empty-after-tool',
    title: "A model that answers a tool's result with nothing",
    states: ['running', 'completed'],
    async play(session) {
      const { cli } = session;
      const [empty, reply] = [Object.assign(call(), { hold: 'before' }), slowAnswer()];
      await promptThen(session, call(cli.tools.allowed('./missing.sh')), empty, reply);
      await empty.requested;
      empty.release();
      await (asksAgain(cli) ? finish(session, reply) : session.expect('completed', gone(cli.cues.busy)));
    },
  },
  {
    name: 'loop-dialog',
    title: 'The question whether to stop a model that repeats itself, answered with no and then with yes',
    on: only('gemini'),
    states: ['running', 'waiting', 'failed', 'running', 'waiting', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await loop(session);
      session.tab.choose(LOOP_DIALOG);
      await session.expect('failed', gone(LOOP_DIALOG));
      await loop(session, reply);
      session.tab.choose('Disable loop detection');
      await session.expect('running', gone(LOOP_DIALOG));
      // A model that is slow after the warning is not that dialog.
      await reply.requested;
      await session.stays(4000);
      await finish(session, reply);
    },
  },
  {
    name: 'command-awaits-input',
    title: 'A command that the CLI says is waiting for input',
    on: only('gemini'),
    states: ['running', 'waiting'],
    gaps: {
      gemini: {
        why: 'Gemini CLI says this only on its screen, with no hook and no line in its files. It is also a guess: it says the same of any command that is silent for 5 s, such as a build.',
        shows: ['running'],
      },
    },
    async play(session) {
      const { cli, sandbox } = session;
      sandbox.write(join(sandbox.project, 'ask.sh'), 'echo Your name?\nread name\n');
      await session.prompt(call(cli.tools.allowed('./ask.sh')));
      await session.expect('waiting', /awaiting input/i);
    },
  },
  {
    name: 'headless-beside-failure',
    title: 'Ctrl-C during a headless run, just after another has failed',
    headless: true,
    states: ['running', 'interrupted'],
    gaps: Object.fromEntries(
      ['grok', 'gemini'].map((name) => [
        name,
        {
          why: 'A headless run records no outcome at Ctrl-C. That looks like a kill, so the tab is cleared.',
          shows: ['running', 'cleared'],
        },
      ]),
    ),
    async play(session) {
      const { cli, model, tab } = session;
      const [other, held] = [beside(session), answer({ hold: 'before' })];
      session.launch(cli.headless(model.script(held)));
      await session.expect('running', await held.requested);
      const refusal = failure(400, { hold: 'before' });
      other.launch(cli.headless(model.script(refusal)));
      await other.expect('running', await refusal.requested);
      refusal.release();
      await other.expect('failed', other.exited);
      tab.press(KEYS.ctrlC);
      await session.expect('interrupted', session.exited);
    },
  },
  {
    name: 'daemon-restart',
    title: 'The daemon that two tabs share is restarted',
    on: only('codex'),
    states: ['running', 'completed', 'running', 'completed'],
    async play(session) {
      const { sandbox } = session;
      await plainTurn(session);
      const second = await beside(session).start();
      await plainTurn(second);
      const [markers, restartedAt] = [markersOf(sandbox.env.CODEX_HOME), Date.now()];
      await sandbox.exec(['codex', 'app-server', 'daemon', 'restart']);
      const isReopened = (thread) => modifiedAt(join(markers, thread)) > restartedAt;
      await until(() => namesIn(markers).every(isReopened), 'both tabs opened their threads again');
      await session.stays(SHUTDOWN_MS);
      // With a draft in the other tab, the keys do not tell who sent the prompt.
      await second.tab.type('a draft ');
      for (const each of [session, second]) await plainTurn(each);
    },
  },
  {
    name: 'clock-set-back',
    title: 'The clock is set back by 30 s during a turn',
    headless: true,
    // Codex and Grok are linked statically, so they cannot be given a clock. OpenCode itself then ignores the next prompt.
    needs: ['faketime'],
    on: only('claude', 'pi', 'copilot', 'gemini'),
    states: ['running', 'completed', 'running', 'waiting', 'running', 'completed'],
    async play(session) {
      const setClock = await startWithOwnClock(session);
      const [first, second] = [slowAnswer(), slowAnswer()];
      await session.prompt(first);
      await session.tab.sees(first.opening);
      setClock('-30');
      await finish(session, first);
      await session.tab.sees(gone(session.cli.cues.busy));
      await approve(session, await askPermission(session, second));
      await finish(session, second);
    },
  },
];
