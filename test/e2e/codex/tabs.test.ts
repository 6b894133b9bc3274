// Under the daemon every hook has the first tab's parent and variables.
import { appendFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codex } from '../../harness/drivers/codex.ts';
import { followersOf } from '../../harness/helpers.ts';
import { answer } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import {
  approve,
  askPermission,
  exit,
  failedTurn,
  finish,
  interrupt,
  plainTurn,
  slowAnswer,
} from '../../scenarios/steps.ts';

const cli = codex();

async function unmarkedTurn({ tab, model }) {
  const reply = answer();
  await tab.submit(model.script(reply));
  await tab.sees(reply.closing);
}

/** For a tab whose screen shows an answer. */
async function newThread({ tab }) {
  await cli.keys.reset(tab);
  await tab.sees(gone('Finished part'));
  await cli.ready(tab);
}

function trustedFolder({ project, env }, name: string) {
  const folder = join(project, name);
  mkdirSync(folder);
  appendFileSync(
    join(env.CODEX_HOME, 'config.toml'),
    `\n[projects.${JSON.stringify(folder)}]\ntrust_level = "trusted"\n`,
  );
  return folder;
}

const LOOK_UPS = [['/proc', {}], ...(needs('ps', 'lsof') ? [['ps and lsof', { DIRIGO_TEST_PS: '1' }]] : [])];

describe.each(LOOK_UPS)('with %s', (_, env) => {
  const inSandbox = (play) => () => withSandbox(play, { env });

  test(
    'eight sessions under one daemon mark their own tabs and no other, each by its own variables',
    inSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const folders = ['a', 'b c'].map((name) => trustedFolder(sandbox, name));
      const sessions = [];
      for (let index = 0; index < 8; index++) {
        // The daemon inherits the first tab's variables, and that tab asks for nothing. Six share a folder.
        const tab = sandbox.openTab({
          cwd: folders[index - 6] ?? sandbox.project,
          env: index === 0 ? { LC_DIRIGO_ACTIVITY: undefined } : {},
        });
        sessions.push(await createSession(sandbox, cli, tab).start());
      }
      const [silent, asking, failing, stopped, ...working] = sessions;
      const replies = working.map(slowAnswer);
      for (const index of [1, 3, 0, 2]) await working[index].prompt(replies[index]);
      await stopped.prompt(slowAnswer());
      await askPermission(asking);
      await unmarkedTurn(silent);
      await failedTurn(failing);
      await interrupt(stopped);
      await finish(working[2], replies[2]);
      await finish(working[0], replies[0]);
      await exit(working[0]);

      expect(sandbox.processes().filter(({ command }) => command.includes(' app-server '))).toHaveLength(1);
      expect(followersOf(sandbox)).toHaveLength(1);
      for (const session of sessions) session.judge();
      expect(sessions.map(({ tab }) => tab.states().at(-1))).toEqual([
        undefined,
        'waiting',
        'failed',
        'interrupted',
        'cleared',
        'running',
        'completed',
        'running',
      ]);
    }),
  );

  test(
    'two tabs in one folder are told apart through approvals, `/new` and `resume`',
    inSandbox(async (sandbox) => {
      const first = await startSession(sandbox, cli);
      const second = await createSession(sandbox, cli).start();
      const reply = slowAnswer();
      // Both ask to run the same command.
      const work = await askPermission(first, reply);
      await askPermission(second);
      await approve(first, work);
      await finish(first, reply);
      await cli.keys.deny(second.tab);
      await second.expect('interrupted', cli.cues.denied);

      await newThread(first);
      await plainTurn(first);
      await exit(first);
      await first.start(cli.resume);
      await plainTurn(first);
      second.judge();
    }),
  );

  test(
    'tabs that cannot be told apart get no mark, and the log names the cure, unless `--cd` sets them apart',
    inSandbox(async (sandbox) => {
      const first = await startSession(sandbox, cli);
      const second = await createSession(sandbox, cli).start();
      trustedFolder(sandbox, 'b c');
      const third = await createSession(sandbox, cli).start(['--cd', 'b c']);
      // A thread is made before any tab has been seen, so it could be either one's.
      const markers = join(sandbox.env.CODEX_HOME, 'tui-thread-reference-capabilities');
      await cli.keys.reset(second.tab);
      await until(() => readdirSync(markers).length === 4, 'the new thread was made');
      await cli.ready(second.tab);
      await unmarkedTurn(second);
      await until(() => sandbox.log().includes('`codex --no-daemon` cures this'), 'the log named the cure');
      await plainTurn(third);

      const cured = await createSession(sandbox, codex(undefined, '--no-daemon')).start();
      await plainTurn(cured);
      for (const session of [first, second, third]) session.judge();
    }),
  );
});

test('a turn that goes on after its TUI was closed marks no other tab in that folder', () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, cli);
    const second = await createSession(sandbox, cli).start();
    const reply = slowAnswer();
    await first.prompt(reply);
    await first.tab.sees(reply.opening);
    const all = sandbox.processes();
    const { tty } = all.find(({ pid }) => pid === first.tab.pty.pid);
    for (const each of all) if (each.tty === tty && each.pid !== first.tab.pty.pid) process.kill(each.pid, 'SIGKILL');
    await first.expect('cleared', first.exited);
    reply.release();
    await until(() => sandbox.log().includes('it is linked to no tab'), 'the turn ended');
    await plainTurn(second);
    first.judge();
  }));

test('a turn whose daemon dies is cleared', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const reply = slowAnswer();
    await session.prompt(reply);
    await session.tab.sees(reply.opening);
    process.kill(sandbox.processes().find(({ command }) => command.includes(' app-server ')).pid, 'SIGKILL');
    await session.expect('cleared', performance.now());
  }));
