// Under the daemon every hook has the first tab's parent and variables.
import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROUND_TRIP_MS } from '../../../packages/codex-hooks/src/timing.ts';
import { codex } from '../../harness/drivers/codex.ts';
import { followersOf } from '../../harness/helpers.ts';
import { call } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession, startSession } from '../../harness/session.ts';
import { gone, KEYS } from '../../harness/tab.ts';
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
import { readerOf } from '../status/reader.ts';
import { promptAndClose, trustedFolder, unmarkedTurn } from './steps.ts';

const cli = codex();

/** For a tab that shows an outcome. */
async function newThread(session) {
  await cli.keys.reset(session.tab);
  await session.expect('cleared', gone('Finished part'));
  await cli.ready(session.tab);
}

const LOOK_UPS = [['/proc', {}], ...(needs('ps', 'lsof') ? [['ps and lsof', { DIRIGO_TEST_PS: '1' }]] : [])];

describe.each(LOOK_UPS)('with %s', (_, env) => {
  const inSandbox = (play) => () => withSandbox(play, { env });

  test(
    'six sessions under one daemon mark their own tabs and no other, each by its own variables',
    inSandbox(async (sandbox) => {
      sandbox.add(cli);
      await sandbox.install(cli);
      const folders = ['a', 'b c'].map((name) => trustedFolder(sandbox, name));
      const sessions = [];
      for (let index = 0; index < 6; index++) {
        // The daemon inherits the first tab's variables, and that tab asks for nothing. Four share a folder.
        const tab = sandbox.openTab({
          cwd: folders[index - 4] ?? sandbox.project,
          env: index === 0 ? { LC_DIRIGO_ACTIVITY: undefined } : {},
        });
        sessions.push(await createSession(sandbox, cli, tab).start());
      }
      const [silent, asking, failing, stopped, ...working] = sessions;
      const replies = working.map(slowAnswer);
      for (const index of [1, 0]) await working[index].prompt(replies[index]);
      await stopped.prompt(slowAnswer());
      await askPermission(asking);
      await unmarkedTurn(silent);
      await failedTurn(failing);
      await interrupt(stopped);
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
      await first.stays(ROUND_TRIP_MS);
      await plainTurn(first);
      second.judge();
    }),
  );

  test(
    'with a home in the temporary folder, where Codex makes no locks, a closed tab marks no other',
    inSandbox(async (sandbox) => {
      sandbox.env.TMPDIR = sandbox.root;
      const idle = await startSession(sandbox, cli);
      await plainTurn(idle);
      const closing = await createSession(sandbox, cli).start();
      await idle.tab.type('a draft ');
      await promptAndClose(closing, 60, call(cli.tools.guarded('true')));
      await idle.stays(2000);
      await plainTurn(idle);
      await newThread(idle);
      await plainTurn(idle);
      // `ps` dates a launch up to 2 s early, and a TUI that seems older than the new thread may have opened it.
      await idle.stays(2000);
      await plainTurn(await createSession(sandbox, cli).start());
      idle.judge();
    }),
  );
});

test('a session whose tab cannot be told has only a record, and its next prompt finds the tab', () =>
  withSandbox(async (sandbox) => {
    const { status } = readerOf(sandbox);
    sandbox.add(cli);
    await sandbox.install(cli);
    // The daemon inherits this choice of no record, which is not the second tab's.
    const first = await createSession(sandbox, cli, sandbox.openTab({ env: { DIRIGO_OUTPUTS: 'packet' } })).start();
    // The new thread is in this tab's folder. That proves nothing, because any TUI can start a thread anywhere.
    const second = await createSession(sandbox, cli).start(['--cd', trustedFolder(sandbox, 'b c')]);
    const markers = join(sandbox.env.CODEX_HOME, 'tui-thread-reference-capabilities');
    await cli.keys.reset(second.tab);
    await until(() => readdirSync(markers).length === 3, 'the new thread was made');
    await cli.ready(second.tab);
    await first.tab.type('a draft');
    await unmarkedTurn(second);
    await until(async () => (await status())[0]?.state === 'completed', 'the record was written');
    const [record, ...others] = await status();
    expect([record.cwd, record.tty, record.pane, others]).toEqual([
      join(sandbox.project, 'b c'),
      undefined,
      undefined,
      [],
    ]);
    expect(sandbox.log()).toContain('start Codex with `--no-daemon`');

    // Until then, the draft in the first tab may have been the key press that sent the next prompt.
    await first.stays(ROUND_TRIP_MS);
    await plainTurn(second);
    expect(await status()).toEqual([expect.objectContaining({ state: 'completed', tty: expect.any(String) })]);
    first.judge();
  }));

test('a first prompt whose terminal closes at once marks no other tab, which still marks its own', () =>
  withSandbox(async (sandbox) => {
    const idle = await startSession(sandbox, cli);
    // No follower runs yet for the first of these.
    for (const cwd of [sandbox.project, trustedFolder(sandbox, 'other')]) {
      const closing = await createSession(sandbox, cli, sandbox.openTab({ cwd })).start();
      const asking = call(cli.tools.guarded('true'));
      await promptAndClose(closing, 60, asking);
      await idle.stays(2000);
      await plainTurn(idle);
    }
  }));

test('of two tabs on one thread, the one that sends a prompt gets its marks, also after `/new`', () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, cli);
    await plainTurn(first);
    await first.stays(2 * ROUND_TRIP_MS);
    const second = await createSession(sandbox, cli).start(cli.resume);
    await second.stays(ROUND_TRIP_MS);
    const reply = slowAnswer();
    await second.prompt(reply);
    await first.expect('cleared', second.moments[0].at);
    await finish(second, reply);
    await second.stays(2 * ROUND_TRIP_MS);
    await cli.keys.reset(first.tab);
    await first.tab.sees(gone('Finished part'));
    await cli.ready(first.tab);
    await plainTurn(first);
    await first.stays(2 * ROUND_TRIP_MS);
    await plainTurn(second);
    first.judge();
  }));

test('a Codex whose program file has another name is marked, with the daemon and without', () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, cli);
    const [program] = sandbox
      .processes()
      .find(({ tty, argv }) => tty && isAbsolute(argv[0]) && argv[0].endsWith('/codex')).argv;
    for (const command of [['codex-unwrapped'], ['agent'], ['agent', '--no-daemon']]) {
      rmSync(join(sandbox.bin, command[0]), { force: true });
      symlinkSync(program, join(sandbox.bin, command[0]));
      const session = await createSession(sandbox, { ...cli, command }).start();
      await plainTurn(session);
      await newThread(session);
    }
    first.judge();
  }));

test("a first turn is marked beside a subagent that is being made, marks no other tab once its TUI is gone, and a dead daemon's turn is cleared", () =>
  withSandbox(async (sandbox) => {
    const first = await startSession(sandbox, cli);
    const reply = slowAnswer();
    await first.tab.type(sandbox.model.script(reply));
    // For a few milliseconds a real subagent has only this lock, like a thread that a TUI is making.
    sandbox.write(join(sandbox.env.CODEX_HOME, 'thread-writer-locks', `${randomUUID()}.lock`), '');
    first.tab.press(KEYS.enter);
    await first.expect('running', cli.cues.busy);

    const second = await createSession(sandbox, cli).start();
    await first.tab.sees(reply.opening);
    const all = sandbox.processes();
    const { tty } = all.find(({ pid }) => pid === first.tab.pty.pid);
    for (const each of all) if (each.tty === tty && each.pid !== first.tab.pty.pid) process.kill(each.pid, 'SIGKILL');
    await first.expect('cleared', first.exited);
    reply.release();
    await until(() => sandbox.log().includes('it is linked to no tab'), 'the turn ended');
    await plainTurn(second);
    first.judge();

    const cut = slowAnswer();
    await second.prompt(cut);
    await second.tab.sees(cut.opening);
    process.kill(sandbox.processes().find(({ command }) => command.includes(' app-server ')).pid, 'SIGKILL');
    await second.expect('cleared', performance.now());
  }));
