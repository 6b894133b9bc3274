// The module's scripts, which must do in shell what the other plugins do in Node.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { clock, processes, statusFolder } from '@dirigo/reporter/node';
import { describe, expect, test } from 'vitest';
import { needs } from '../../../test/harness/needs.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { SHELLS, useShell } from '../../../test/harness/shells.ts';
import { ps } from '../../reporter/src/node/processes-ps.ts';
import { createHost } from '../src/module/host.ts';

const effects = readFileSync(new URL('../src/module/effects.sh', import.meta.url), 'utf8');

describe.runIf(needs('ps')).each(SHELLS)('in %s', (shell) => {
  function hostOf({ bin, env, project, repo }) {
    const sh = useShell(shell, bin);
    async function run([, ...args], { cwd = project, stdin: input }) {
      const { status: exitCode, stdout, stderr } = spawnSync(sh, args, { env, cwd, input, encoding: 'utf8' });
      return { exitCode, stdout, stderr };
    }
    return createHost(clock, run, { root: join(repo, 'marketplace/claude'), effects });
  }

  test.each([
    ['ps', ps, { DIRIGO_TEST_PS: '1', TZ: 'Asia/Tokyo' }],
    ['the native look-ups', processes, {}],
  ])('with %s a process is described as the reader describes it', (_, lookUps, env) =>
    withSandbox(
      async (sandbox) => {
        const tab = sandbox.openTab();
        await tab.sees('exit 0]');
        const { pid } = tab.pty;
        expect(await hostOf(sandbox).records.open(pid, false)).toEqual({
          boot: processes.bootId(),
          started: lookUps.startTimes([pid, process.pid]).get(pid),
          cwd: sandbox.project,
          tty: lookUps.get(pid).tty,
          isTool: false,
        });
      },
      { env },
    ),
  );

  test('records are private, the old one of a dead process goes, and a tool is known by its ancestor', () =>
    withSandbox(async (sandbox) => {
      const [store, folder] = [hostOf(sandbox).records, statusFolder(sandbox.env)];
      const { pid } = spawn('sleep', ['600'], { env: sandbox.env });
      expect(await store.open(pid, true)).toMatchObject({ isTool: false });
      const live = `${process.pid}.a.json`;
      for (const name of [live, '99999999.b.json', '99999999.b.seen']) {
        await store.save(name, `"%s $(id) 設"`);
        utimesSync(join(folder, name), 1, 1);
      }
      expect(await store.open(pid, true)).toMatchObject({ isTool: true });
      expect([readdirSync(folder), readFileSync(join(folder, live), 'utf8')]).toEqual([[live], `"%s $(id) 設"`]);
      expect([folder, join(folder, live)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
      await store.save(live, undefined);
      expect(readdirSync(folder)).toEqual([]);
    }));

  test('another process gives only the variables that were asked for, and another terminal is written to', () =>
    withSandbox(async (sandbox) => {
      const host = hostOf(sandbox);
      const tab = sandbox.openTab({ env: { API_KEY: 'secret' } });
      tab.run(['node', '-e', 'console.log("pid %s.", process.pid); setTimeout(() => {}, 600_000)']);
      await tab.sees(/pid \d+\./);
      const pid = Number(/pid (\d+)/.exec(tab.screen())[1]);
      expect(await host.attached.variablesOf(pid)).toEqual({ LC_DIRIGO_ACTIVITY: '2' });
      expect(await host.variablesOf(pid, ['NOT_SET'])).toEqual({});
      expect(await host.variablesOf(99_999_999, ['TERM'])).toBeUndefined();
      expect(await host.processTable()).toMatch(new RegExp(`^ *${pid} +${tab.pty.pid} `, 'm'));

      await host.attached.write(processes.get(pid).tty, '100%s $(id)');
      await tab.sees('100%s $(id)');
      const gone = join(sandbox.home, 'pts');
      mkdirSync(gone);
      await expect(host.attached.write(join(gone, '7'), 'x')).rejects.toThrow();
      expect(readdirSync(gone)).toEqual([]);
    }));
});
