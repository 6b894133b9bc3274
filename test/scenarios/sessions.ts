import { ALL_DRIVERS } from '../harness/drivers/index.ts';
import { answer, failure } from '../harness/mock/replies.ts';
import { gone } from '../harness/tab.ts';
import { only, type Scenario } from './scenario.ts';
import { exit, finish, plainTurn, runHeadless, slowAnswer } from './steps.ts';

const IN_PROCESS = ALL_DRIVERS.filter(({ inProcess }) => inProcess).map(({ name }) => name);
const KILLED = {
  why: 'The plugin dies with the CLI. The next shell prompt clears the mark in a terminal with shell integration, and so does the [tmux plugin](tmux.md).',
  shows: ['running'],
};

async function killDuringTurn(session) {
  const { sandbox, tab } = session;
  const reply = slowAnswer();
  await session.prompt(reply);
  await tab.sees(reply.opening);
  await session.stays();
  // The whole job, because a CLI may run under a launcher.
  process.kill(-sandbox.processes().find(({ parent }) => parent === tab.pty.pid).pid, 'SIGKILL');
  await tab.sees(session.exited);
}

export const SESSIONS: Scenario[] = [
  {
    name: 'reset',
    title: '`/clear` or `/new`',
    states: ['running', 'completed', 'cleared', 'running', 'completed'],
    gaps: {
      opencode: {
        why: 'On OpenCode 1.x, `/new` happens inside the TUI, where a plugin that was only copied is not loaded. `dirigo setup`, or [one more command](clis.md#opencode), fixes this.',
        shows: ['running', 'completed', 'running', 'completed'],
      },
    },
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await finish(session, reply);
      await session.cli.keys.reset(session.tab);
      await session.expect('cleared', gone(reply.closing));
      await session.cli.ready(session.tab);
      await plainTurn(session);
    },
  },
  {
    name: 'resume',
    title: 'Resuming a conversation',
    states: ['running', 'completed', 'cleared', 'running', 'completed'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await finish(session, reply);
      await exit(session);
      await session.start(session.cli.resume);
      await session.tab.sees(reply.closing);
      await session.stays();
      await plainTurn(session);
    },
  },
  {
    name: 'exit-running',
    title: 'Exit during a turn',
    states: ['running', 'cleared'],
    async play(session) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await session.tab.sees(reply.opening);
      await exit(session);
    },
  },
  {
    name: 'killed-alone',
    title: 'Killed during a turn, in a terminal without shell integration',
    on: only(...IN_PROCESS),
    states: ['running', 'cleared'],
    gaps: Object.fromEntries(IN_PROCESS.map((name) => [name, KILLED])),
    async play(session) {
      await killDuringTurn(session);
      await session.expect('cleared', session.exited);
    },
  },
  {
    name: 'killed',
    title: 'Killed during a turn, and started again in that tab',
    on: only(...IN_PROCESS),
    states: ['running', 'cleared', 'running', 'completed'],
    async play(session) {
      const { tab } = session;
      await killDuringTurn(session);
      // The terminal is left in raw mode, in which the shell takes no Enter.
      tab.press('stty sane; echo "sane $?"\n');
      await tab.sees('sane 0');
      await session.start();
      // The clear is right at any time during the start, and is due once the CLI is ready.
      await session.expect('cleared', tab.packets[1]?.at ?? performance.now());
      await plainTurn(session);
    },
  },
  {
    name: 'headless',
    title: 'A headless run',
    headless: true,
    states: ['running', 'completed'],
    play: (session) => runHeadless(session, answer({ hold: 'before' }), 'completed'),
  },
  {
    name: 'headless-fail',
    title: 'A headless run that fails',
    headless: true,
    states: ['running', 'failed'],
    play: (session) => runHeadless(session, failure(400, { hold: 'before' }), 'failed'),
  },
];
