// What must hold on every real CLI when things around it go wrong.
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { createTracker } from '@dirigo/protocol';
import { expect, test } from 'vitest';
import { DISTINCT_DRIVERS } from '../harness/drivers/index.ts';
import { followersOf, helpersOf } from '../harness/helpers.ts';
import { answer } from '../harness/mock/replies.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession, startSession } from '../harness/session.ts';
import { sleep, until } from '../harness/until.ts';
import { approvedTurn, slowAnswer } from '../scenarios/steps.ts';

function inTab({ sandbox, tab }) {
  const all = sandbox.processes();
  const { tty } = all.find(({ pid }) => pid === tab.pty.pid);
  return { tty, pids: all.filter((each) => each.tty === tty && each.pid !== tab.pty.pid).map(({ pid }) => pid) };
}

/** Writes NULs, which a terminal ignores, until the device takes no more. */
async function clog(tty: string) {
  const fd = openSync(tty, constants.O_WRONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  for (let refusals = 0; refusals < 5; ) {
    try {
      writeSync(fd, Buffer.alloc(64));
    } catch {
      refusals += 1;
      await sleep(20);
    }
  }
  closeSync(fd);
}

const noHelperIsLeft = (sandbox) => until(() => helpersOf(sandbox).length === 0, 'the helpers left');

async function stopReading(session) {
  const { sandbox, tab } = session;
  const outcomes = () => sandbox.log().split('show completed').length;
  const [reply, before] = [slowAnswer(), outcomes()];
  await session.prompt(reply);
  await tab.sees(reply.opening);
  tab.pty.pause();
  await clog(inTab(session).tty);
  reply.release();
  // A CLI that is itself held up by the terminal ends its turn only afterwards.
  await until(() => outcomes() > before, 'the turn ended', 2000).catch(() => {});
  tab.pty.resume();
  await session.expect('completed', reply.closing);
}

async function killMidTurn(session) {
  const { cli, tab } = session;
  const reply = slowAnswer();
  await session.prompt(reply);
  await tab.sees(reply.opening);
  for (const pid of inTab(session).pids) process.kill(pid, 'SIGKILL');
  if (!cli.inProcess) return session.expect('cleared', session.exited);
  // Nothing of Dirigo's outlives the others, so it is the receiver that clears, at the shell's OSC 133 A.
  await tab.sees(session.exited);
  const tracker = createTracker();
  for (const { data } of tab.chunks) tracker.write(data);
  expect(tracker.mark).toMatchObject({ source: cli.name, state: 'running' });
  tracker.write('\x1b]133;A\x07');
  expect(tracker.mark).toBeUndefined();
}

test.concurrent.each(DISTINCT_DRIVERS)(
  '$title bears odd paths, a stalled or unannounced terminal, and being killed',
  (cli) =>
    withSandbox(
      async (sandbox) => {
        const session = await startSession(sandbox, cli);
        await approvedTurn(session);
        expect(followersOf(sandbox)).toHaveLength(cli.inProcess ? 0 : 1);
        // The next event brings a follower back.
        for (const { pid } of followersOf(sandbox)) process.kill(pid, 'SIGKILL');
        await stopReading(session);

        await killMidTurn(session);
        expect(session.tab.screen()).not.toMatch(/dirigo\.activity|markOnly|markAndNotify/);
        await noHelperIsLeft(sandbox);

        const unannounced = createSession(sandbox, cli, sandbox.openTab({ env: { LC_DIRIGO_ACTIVITY: undefined } }));
        const { tab } = await unannounced.start();
        const [last, logged] = [answer(), sandbox.log().length];
        await tab.submit(sandbox.model.script(last));
        await tab.sees(last.closing);
        await until(() => sandbox.log().includes('show completed', logged), 'the plugin saw the turn end');
        await cli.keys.exit(tab);
        await tab.sees(unannounced.exited);
        await noHelperIsLeft(sandbox);
        expect(tab.chunks.map(({ data }) => data).join('')).not.toContain('dirigo.activity');
      },
      // Gemini CLI runs no tool in a folder whose path has a double quote.
      { name: cli.name === 'gemini' ? `O'Neil $ 日本語 x` : `O'Neil "日本語" x` },
    ),
);
