import { describe, expect, test } from 'vitest';
import { DISTINCT_DRIVERS, driverOf } from '../harness/drivers/index.ts';
import { needs } from '../harness/needs.ts';
import { DIRIGO } from '../harness/paths.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { SSHD, startSshd } from '../harness/sshd.ts';
import { approve, askPermission, exit, finish, plainTurn, slowAnswer } from '../scenarios/steps.ts';
import { openPane, startIn } from './tmux/pane.ts';

describe.runIf(needs(SSHD, 'ssh'))('across ssh', () => {
  // Claude Code's plugin writes from inside the CLI, and Codex's from a follower. The others do as one of these.
  for (const cli of ['claude', 'codex'].map((name) => driverOf(name))) {
    test(`${cli.title} marks the tab and clears it`, () =>
      withSandbox(async (sandbox) => {
        sandbox.add(cli);
        await sandbox.install(cli);
        const ssh = await startSshd(sandbox);
        const session = createSession(sandbox, cli);
        session.launch(ssh('-oSendEnv=LC_*'));
        await session.tab.sees('far [run');
        await session.start();
        await plainTurn(session);
        await exit(session);
      }));
  }

  for (const cli of DISTINCT_DRIVERS) {
    // ssh sends no variable of Dirigo's here, as `docker exec` does not.
    test.runIf(needs('tmux'))(`${cli.title} marks the tmux pane that ssh runs in, until the connection is lost`, () =>
      withSandbox(async (sandbox) => {
        sandbox.add(cli);
        await sandbox.install(cli);
        const ssh = await startSshd(sandbox);
        const { tab, format } = await openPane(sandbox);
        const session = createSession(sandbox, cli, tab);
        const listed = async () => JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json'])).stdout);
        const disconnected = tab.run(ssh());
        await tab.sees('far [run');
        await startIn(session);

        const reply = slowAnswer();
        const work = await askPermission(session, reply);
        expect(tab.screen().split('\n').at(-1)).toMatch(/◆ +0:ssh/);
        const { pid } = sandbox.processes().find(({ command }) => command.startsWith('ssh -'));
        expect(await listed()).toMatchObject([{ source: cli.name, state: 'waiting', pane: '%0', pid }]);
        await approve(session, work);
        await finish(session, reply);

        process.kill(pid, 'SIGKILL');
        await session.expect('cleared', disconnected);
        await session.stays();
        expect(await format('%0', '#{@dirigo_state}')).toBe('');
        expect(await listed()).toEqual([]);
      }),
    );
  }
});
