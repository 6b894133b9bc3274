import { mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needs } from '../../../test/harness/needs.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { procfs } from '../src/node/processes-procfs.ts';
import { parseRows, ps } from '../src/node/processes-ps.ts';

const LOOK_UPS = { ...(process.platform === 'linux' && { procfs }), ...(needs('ps', 'lsof') && { ps }) };

test.each(Object.entries(LOOK_UPS))(
  '%s finds a process’s terminal, parent, folder, variables and files',
  (_, processes) =>
    withSandbox(async (sandbox) => {
      const cwd = join(sandbox.project, `it's "日本語" here`);
      mkdirSync(cwd);
      const tab = sandbox.openTab({ cwd, env: { ODD: 'a "b" 日本語', EMPTY: '' } });
      // Not `sh`: macOS hides the variables of its own programs.
      const script = 'console.log("%s %s.", process.pid, process.argv[1]); fs.readSync(0, Buffer.alloc(1))';
      tab.run(['sh', '-c', 'exec node -e "$0" "$(tty)" "two) words"', script]);
      await tab.sees(/\d+ \/dev\/\S+\./);
      const [, number, tty] = /(\d+) (\/dev\/\S+)\./.exec(tab.screen());
      const pid = Number(number);

      const info = processes.get(pid);
      expect(info).toMatchObject({
        pid,
        parent: tab.pty.pid,
        tty,
        command: expect.stringMatching(/^node -e .* two\) words$/),
      });
      expect(processes.list()).toContainEqual(info);
      expect(processes.children(tab.pty.pid)).toEqual([info]);
      expect(info.argv.at(-1)).toBe(processes === ps ? 'words' : 'two) words');
      expect(info.foregroundGroup).toBe(info.group);
      expect(await processes.inForeground(tty)).toContainEqual(info);
      expect(realpathSync(processes.program(pid))).toBe(realpathSync(process.execPath));
      expect([processes.descriptor(pid, 0), processes.descriptor(pid, 999)]).toEqual([tty, undefined]);
      expect([processes.exists(pid), processes.exists(1), processes.exists(0)]).toEqual([true, true, false]);
      expect(processes.cwd(pid)).toBe(cwd);
      expect(processes.openFiles([pid]).get(pid)).toContain(tty);
      expect(processes.openFiles([]).size).toBe(0);
      expect(processes.env(pid)).toMatchObject({ ODD: 'a "b" 日本語', EMPTY: '', LC_DIRIGO_ACTIVITY: '2' });
      const envs = processes.envs([tab.pty.pid, pid]);
      expect([envs.size, envs.get(pid)]).toEqual([2, processes.env(pid)]);

      tab.press('\r');
      await tab.sees('exit 0');
      expect([processes.get(pid), processes.cwd(pid), processes.env(pid)]).toEqual([undefined, undefined, undefined]);
      expect([processes.exists(pid), processes.program(pid)]).toEqual([false, undefined]);
    }),
);

test.each(Object.entries(LOOK_UPS))('%s tells the foreground job from one in the background', (_, processes) =>
  withSandbox(async (sandbox) => {
    const tab = sandbox.openTab();
    tab.run(['sh', '-c', 'set -m; sleep 601 & echo "$! $(tty)."; sleep 602 | sleep 603']);
    await tab.sees(/\d+ \/dev\/\S+\./);
    const [, background, tty] = /(\d+) (\/dev\/\S+)\./.exec(tab.screen());
    const commands = async () => (await processes.inForeground(tty)).map(({ command }) => command).sort();
    await expect.poll(commands, { timeout: 30_000 }).toEqual(['sleep 602', 'sleep 603']);

    const [first] = await processes.inForeground(tty);
    expect(processes.get(Number(background))).toMatchObject({
      group: Number(background),
      foregroundGroup: first.group,
    });
    expect(processes.descriptor(first.group, 1)).toMatch(/^[^/]/);
    expect(await processes.inForeground('/dev/pts/99999')).toEqual([]);
    for (const group of [Number(background), first.group]) process.kill(-group);
  }),
);

test.runIf(process.platform === 'linux')('Linux counts read calls, less those of the named threads', () => {
  const before = procfs.readCalls(process.pid);
  readFileSync(import.meta.filename);
  expect(procfs.readCalls(process.pid, 'no such thread')).toBeGreaterThan(before);
  expect(procfs.readCalls(process.pid, '')).toBeLessThan(before);
});

test('rows in the form that the macOS manual gives are read, and zombies left out', () => {
  const rows = [
    '  501     1   501     0 Ss   ??       Mon Dec  7 09:05:01 2026     /usr/libexec/secd',
    '72110 72001 72110 72110 S+   ttys004  Sat Dec 26 14:15:16 2026     codex --no-daemon',
    '72111 72110 72110 72110 Z+   ttys004  Sat Dec 26 14:15:17 2026     <defunct>',
    '72112 72110 72112     0 R    ??       Sat Dec 26 14:15:18 2026     (codex)',
  ];
  expect(parseRows(rows.join('\n'))).toEqual([
    {
      pid: 501,
      group: 501,
      isLeader: true,
      parent: 1,
      tty: undefined,
      started: 'Mon Dec  7 09:05:01 2026',
      argv: ['/usr/libexec/secd'],
      command: '/usr/libexec/secd',
    },
    {
      pid: 72110,
      group: 72110,
      foregroundGroup: 72110,
      isLeader: false,
      parent: 72001,
      tty: '/dev/ttys004',
      started: 'Sat Dec 26 14:15:16 2026',
      argv: ['codex', '--no-daemon'],
      command: 'codex --no-daemon',
    },
    {
      pid: 72112,
      group: 72112,
      isLeader: false,
      parent: 72110,
      tty: undefined,
      started: 'Sat Dec 26 14:15:18 2026',
      argv: [],
      command: '',
    },
  ]);
});

test("from `ps`, a program's path keeps its spaces", () =>
  withSandbox((sandbox) => {
    const program = join(sandbox.home, 'my agent tools/agent');
    sandbox.write(program, '');
    const [{ argv }] = parseRows(`7 1 7 0 S ?? Mon Dec  7 09:05:01 2026 ${program} -p a/b`);
    expect(argv).toEqual([program, '-p', 'a/b']);
  }));
