// What must hold on every real CLI when things around it go wrong.
import { closeSync, constants, openSync, writeSync } from 'node:fs';
import { createTracker } from '@dirigo/protocol';
import { describe, expect, test } from 'vitest';
import { DRIVERS } from '../harness/drivers/index.ts';
import { followersOf, helpersOf } from '../harness/helpers.ts';
import { answer } from '../harness/mock/replies.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { startSession } from '../harness/session.ts';
import { sleep, until } from '../harness/until.ts';
import { approve, askPermission, exit, finish, plainTurn, slowAnswer } from '../scenarios/steps.ts';

const hasFollower = (cli) => ['codex', 'copilot', 'gemini', 'grok'].includes(cli.name);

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

describe.each(DRIVERS)('$title', (cli) => {
  test('a terminal that announced nothing gets no packet', () =>
    withSandbox(async (sandbox) => {
      delete sandbox.env.LC_DIRIGO_ACTIVITY;
      const { tab, model, exited } = await startSession(sandbox, cli);
      const reply = answer();
      await tab.submit(model.script(reply));
      await tab.sees(reply.closing);
      await until(() => sandbox.log().includes('show completed'), 'the plugin saw the turn end');
      await cli.keys.exit(tab);
      await tab.sees(exited);
      await sleep(600);
      expect(tab.chunks.map(({ data }) => data).join('')).not.toContain('dirigo.activity');
    }));

  test('paths may hold spaces, quotes and Japanese, and no helper outlives the session by 5 s', () =>
    withSandbox(
      async (sandbox) => {
        const session = await startSession(sandbox, cli);
        const reply = slowAnswer();
        await approve(session, await askPermission(session, reply));
        await finish(session, reply);
        expect(followersOf(sandbox)).toHaveLength(hasFollower(cli) ? 1 : 0);
        await exit(session);
        await until(() => helpersOf(sandbox).length === 0, 'the helpers left', 5000);
      },
      // Gemini CLI runs no tool in a folder whose path has a double quote.
      { name: cli.name === 'gemini' ? `O'Neil $ 日本語 x` : `O'Neil "日本語" x` },
    ));

  test('a CLI that is killed mid-turn leaves no mark once the shell prompts', () =>
    withSandbox(async (sandbox) => {
      const session = await startSession(sandbox, cli);
      const reply = slowAnswer();
      await session.prompt(reply);
      await session.tab.sees(reply.opening);
      for (const pid of inTab(session).pids) process.kill(pid, 'SIGKILL');
      if (hasFollower(cli)) {
        await session.expect('cleared', session.exited);
        await until(() => helpersOf(sandbox).length === 0, 'the helpers left', 5000);
        return;
      }
      // Nothing of Dirigo's outlives these two, so it is the receiver that clears, at the shell's OSC 133 A.
      await session.tab.sees(session.exited);
      await session.stays();
      const tracker = createTracker();
      for (const { data } of session.tab.chunks) tracker.write(data);
      expect(tracker.mark).toMatchObject({ source: cli.name, state: 'running' });
      tracker.write('\x1b]133;A\x07');
      expect(tracker.mark).toBeUndefined();
    }));

  test('a terminal that stops reading ends on the true state, with no torn sequence', () =>
    withSandbox(async (sandbox) => {
      const session = await startSession(sandbox, cli);
      const { tab } = session;
      const reply = slowAnswer();
      await session.prompt(reply);
      await tab.sees(reply.opening);
      tab.pty.pause();
      await clog(inTab(session).tty);
      reply.release();
      await sleep(2000);
      tab.pty.resume();
      await session.expect('completed', reply.closing);
      await plainTurn(session);
      expect(tab.screen()).not.toMatch(/dirigo\.activity|markOnly|markAndNotify/);
    }));

  if (hasFollower(cli))
    test('a killed follower is brought back by the next event', () =>
      withSandbox(async (sandbox) => {
        const session = await startSession(sandbox, cli);
        await plainTurn(session);
        await session.stays();
        process.kill(followersOf(sandbox)[0].pid, 'SIGKILL');
        await plainTurn(session);
        await exit(session);
      }));
});
