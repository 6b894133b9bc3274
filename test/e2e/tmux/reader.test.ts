// The tmux plugin as a receiver. Small scripts stand in for the programs here, and ssh.test.ts has the real ones.
import { closeSync, constants, existsSync, openSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isLinux, needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { SHELLS, useShell } from '../../harness/shells.ts';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { startAgent } from './agent.ts';
import { openPane, startReadingServer } from './pane.ts';
import { helpersOf } from './server.ts';
import { PATIENT } from './with-plugin.ts';

/** Sends each line that is typed as an OSC 7501 report. */
const REPORTER = `process.stdout.write('\\x1b]2;build\\x07ready');
require('readline').createInterface({ input: process.stdin, terminal: false }).on('line', (line) =>
  line === 'exit' ? process.exit() : process.stdout.write('\\x1b]7501;app=build:state=' + line + '\\x1b\\\\'));`;

const withPane = (use, conf: string[] = [], shell = undefined) =>
  withSandbox(async (sandbox) => {
    if (shell) useShell(shell, sandbox.bin);
    const server = await openPane(sandbox, conf);
    const { tab, format } = server;
    sandbox.write(join(sandbox.project, 'build.js'), REPORTER);
    const becomes = (name: string, value: string, pane = '%0') =>
      until(async () => (await format(pane, `#{${name}}`)) === value, `${name} became "${value}"`);
    const isRead = (pane = '%0') => becomes('?@dirigo_piped,yes,no', 'yes', pane);
    const readers = () => helpersOf(sandbox);
    async function start(command = ['node', 'build.js']) {
      tab.run(command);
      await tab.sees('ready');
    }
    async function report(status: string, state: string) {
      tab.press(`${status}\r`);
      await becomes('@dirigo_state', state);
    }
    await use({ ...server, sandbox, becomes, isRead, readers, start, report });
  });

describe.runIf(needs('tmux'))('reading a pane', () => {
  test('marks any program that sends OSC 7501, keeps its outcome, and stops reading', () =>
    withPane(async ({ tab, sandbox, format, becomes, isRead, start, report }) => {
      expect(await format('%0', '#{pane_pipe}')).toBe('0');
      await start();
      await isRead();
      await report('working', 'running');
      await report(`blocked:kind=question:msg=${btoa('private')}`, 'waiting');
      await tab.shows(/◆ +0:node.*1 waiting/);
      await report('error', 'failed');
      tab.press('exit\r');
      await becomes('pane_pipe', '0');
      expect(await format('%0', '#{@dirigo_state} #{@dirigo_source} #{@dirigo_pid}')).toBe('failed build ');
      expect(tab.packets).toMatchObject([{ state: 'running' }, { reason: 'question' }, { state: 'failed' }]);
      expect(sandbox.log()).not.toMatch(new RegExp(`private|${btoa('private')}| error: `));
    }));

  test("follows a shell's script in a named window, and clears when it is killed", () =>
    withPane(async ({ tab, tmux, sandbox, becomes, isRead, start, report }) => {
      await tmux('rename-window', 'shop');
      sandbox.write(join(sandbox.project, 'build'), '#!/bin/sh\nnode build.js\nexit', 0o755);
      await start(['./build']);
      await isRead();
      await report('working', 'running');
      tab.press(KEYS.ctrlC);
      await becomes('@dirigo_state', '');
    }));

  test('notices a program that neither renames its window nor sets a title', () =>
    withPane(
      async ({ tab, isRead }) => {
        tab.run(['sleep', '60']);
        await isRead();
      },
      ['set -g automatic-rename off', 'set -g status-interval 1'],
    ));

  test('reads from the first byte of a command that a script starts, with one reader for all', () =>
    withPane(async ({ tmux, window, becomes, readers }) => {
      const command = `printf '\\033]7501;state=blocked\\007'; sleep 60`;
      const [given, typed] = [await window(command), await window()];
      await tmux('send-keys', '-t', typed, `sh -c "${command}"`, 'Enter');
      for (const pane of [given, typed]) await becomes('@dirigo_state', 'waiting', pane);
      expect(readers()).toHaveLength(1);
    }));

  test('shows the agents of a nested tmux, lists each once, and clears when it detaches', () =>
    withPane(async ({ tab, sandbox, becomes, isRead }) => {
      const inner = ['tmux', '-S', join(sandbox.root, 'inner'), '-f', '/dev/null'];
      await sandbox.exec([...inner, 'new-session', '-d', ';', 'new-window', '-d']);
      tab.run(['env', '-u', 'TMUX', ...inner, 'attach']);
      await isRead();
      const send = (pane, ...args) =>
        sandbox.exec(['node', DIRIGO, 'send', ...args], {
          env: { ...sandbox.env, TMUX: `${inner[2]},0,0`, TMUX_PANE: pane },
        });
      await send('%1', 'failed', '--source', 'make');
      await becomes('@dirigo_state', 'failed');
      await send('%0', 'waiting', '--source', 'deploy');
      await becomes('@dirigo_source', 'deploy');
      const { stdout } = await sandbox.exec(['node', DIRIGO, 'status', '--json']);
      expect(JSON.parse(stdout).map(({ source }) => source)).toEqual(['deploy', 'make']);
      await sandbox.exec([...inner, 'detach-client', '-s', '0']);
      await becomes('@dirigo_marks', '');
    }));

  test("never takes a pane's pipe, and gives its own up to `pipe-pane -o`", () =>
    withPane(async ({ tab, tmux, sandbox, becomes, isRead, start, report }) => {
      const [first, second] = ['first', 'second'].map((name) => join(sandbox.root, name));
      const logs = (file: string, text: string) =>
        until(() => existsSync(file) && readFileSync(file, 'utf8').includes(text), `${text} in ${file}`);
      await tmux('pipe-pane', '-t', '%0', `cat >${first}`);
      await start();
      tab.press('one\r');
      await logs(first, 'one');

      await tmux('rename-window', 'again');
      await tmux('pipe-pane', '-t', '%0');
      await isRead();
      await report('working', 'running');
      await tmux('pipe-pane', '-o', '-t', '%0', `cat >'${second}-#{window_name}'`);
      await becomes('@dirigo_state', '');
      await tmux('rename-window', 'later');
      tab.press('two\r');
      await logs(`${second}-again`, 'two');
    }));

  test('stops at `@dirigo_read off` and at unload, and reads a prompt with `all`', () =>
    withPane(async ({ tab, tmux, sandbox, entry, format, becomes, isRead, start, report }) => {
      await start();
      await isRead();
      await report('working', 'running');
      await tmux('set', '-g', '@dirigo_read', 'off');
      await becomes('@dirigo_state', '');
      await tmux('rename-window', 'off');
      expect(await format('%0', '#{pane_pipe}')).toBe('0');

      tab.press('exit\r');
      await tab.sees('run 2, exit 0');
      await tmux('set', '-g', '@dirigo_read', 'all');
      await isRead();
      await report(`printf '\\033]7501;state=done\\007'`, 'completed');
      await sandbox.exec(['sh', entry, 'unload'], { env: { ...sandbox.env, TMUX: `${sandbox.root}/tmux,0,0` } });
      await becomes('pane_pipe', '0');
      expect(await tmux('show-environment', '-g')).not.toContain('LC_DIRIGO_ACTIVITY');
    }));

  test("a script's `pipe-pane -o` logs a pane that it has just started, or sent a command to", () =>
    withPane(async ({ tmux, sandbox, session }) => {
      const logs = (name: string, text: string) => {
        const file = join(sandbox.root, name);
        return until(() => existsSync(file) && readFileSync(file, 'utf8').includes(text), `${text} in ${name}`);
      };
      const log = (name: string) => ['pipe-pane', '-o', '-t', `${name}:`, `cat >>${sandbox.root}/#S`];
      await tmux('new-session', '-ds', 'together', 'echo first; sleep 60', ';', ...log('together'));
      await logs('together', 'first');

      await session('given', 'cat');
      await tmux(...log('given'));
      await session('typed');
      await tmux('send-keys', '-t', 'typed:', 'cat', 'Enter', ';', ...log('typed'));
      await tmux('set-hook', '-g', 'session-created', `pipe-pane -o 'cat >>${sandbox.root}/#S'`);
      await session('hooked', 'cat');
      for (const name of ['given', 'typed', 'hooked']) {
        await tmux('send-keys', '-t', `${name}:`, 'later', 'Enter');
        await logs(name, 'later');
      }
    }));

  test("reads a hidden pane again once the user's pipe has closed, or its command has ended", () =>
    withPane(
      async ({ tmux, sandbox, window, becomes, isRead }) => {
        const pane = await window('-n', 'api', '-c', sandbox.project, 'node build.js');
        const report = (status: string) => tmux('send-keys', '-t', pane, status, 'Enter');
        await report('blocked');
        await becomes('@dirigo_state', 'waiting', pane);
        await tmux('pipe-pane', '-o', '-t', pane, 'cat >/dev/null');
        await becomes('@dirigo_state', '', pane);
        await tmux('pipe-pane', '-o', '-t', pane, 'cat >/dev/null');
        await report('working');
        await becomes('@dirigo_state', 'running', pane);

        await tmux('pipe-pane', '-t', pane, 'true');
        await becomes('@dirigo_state', '', pane);
        await report('idle');
        await isRead(pane);
        await report('blocked');
        await becomes('@dirigo_state', 'waiting', pane);
      },
      ['set -g status-interval 0'],
    ));

  test.each(SHELLS)("in %s, goes on with a hidden pane after the helper, or the pipe's writer, was killed", (shell) =>
    withPane(
      async ({ tmux, sandbox, window, format, becomes, readers }) => {
        const pane = await window('-n', 'api', '-c', sandbox.project, 'node build.js');
        const log = () => sandbox.log().split(`reader[${pane}] job`).length;
        async function report(status: string, state: string) {
          await tmux('send-keys', '-t', pane, status, 'Enter');
          await becomes('@dirigo_state', state, pane);
        }
        async function kill(...pids: number[]) {
          const before = log();
          for (const pid of pids) process.kill(pid, 'SIGKILL');
          await until(() => log() > before, 'the pane is read again');
        }
        await report('blocked', 'waiting');
        await kill(readers()[0].pid);
        expect(await format(pane, '#{@dirigo_state}')).toBe('waiting');
        await report('clear', '');
        await kill(sandbox.processes().find(({ command }) => command === 'cat -u').pid);
        await report('working', 'running');
        expect(readers()).toHaveLength(1);
      },
      ['set -g status-interval 0'],
      shell,
    ),
  );

  test('goes on after the helper was stopped', () =>
    withPane(async ({ readers, isRead, start, report }) => {
      await start();
      await isRead();
      await report('working', 'running');
      process.kill(readers()[0].pid, 'SIGSTOP');
      await report('blocked', 'waiting');
    }));

  test('loses no state of a pane or an agent while the server is stopped, or a look-up fails', () =>
    withPane(async ({ sandbox, window, format, becomes, ...server }) => {
      const [gate, hidden] = [sandbox.work(), await window()];
      const agent = await startAgent(sandbox, { ...server, format }, hidden);
      const failing = join(sandbox.root, 'failing');
      const real = realpathSync(join(sandbox.bin, 'tmux'));
      sandbox.write(failing, '');
      rmSync(join(sandbox.bin, 'tmux'));
      // The look-up of the pane's job fails until the test allows it.
      const script = `#!/bin/sh\ncase "$*" in *pane_tty*) [ -e ${failing} ] && exit 1 ;; esac\nexec ${real} "$@"\n`;
      sandbox.write(join(sandbox.bin, 'tmux'), script, 0o755);
      const pane = await window('-c', sandbox.project, `printf '\\033]7501;state=blocked\\007'; ${gate.command}`);
      await until(() => sandbox.log().includes(`reader[${pane}] cannot find the job`), 'a look-up failed');

      const pid = Number(await format(pane, '#{pid}'));
      process.kill(pid, 'SIGSTOP');
      rmSync(failing);
      process.kill(Number(agent.pid), 'SIGUSR2');
      await until(() => sandbox.log().includes('tmux does not answer'), "the agent's call timed out");
      process.kill(pid, 'SIGCONT');
      for (const each of [pane, hidden]) await becomes('@dirigo_state', 'waiting', each);
    }));

  test('needs no file event, and no end of file, for a named pipe', () =>
    withPane(async ({ tmux, sandbox, window, becomes }) => {
      // Watching fails as it does with no inotify instance free.
      const preload = join(sandbox.root, 'no-watch.cjs');
      sandbox.write(preload, "fs = require('fs'); fs.watch = () => { throw new Error('EMFILE'); };");
      const node = `#!/bin/sh\nexec ${process.execPath} --require ${preload} "$@"\n`;
      sandbox.write(join(sandbox.home, '.local/share/dirigo/node'), node, 0o755);
      const command = `printf '\\033]7501;state=blocked\\007'; sleep 60`;
      const panes = [];
      for (const _ of ['first', 'second']) {
        panes.push(await window(command));
        await becomes('@dirigo_state', 'waiting', panes.at(-1));
      }
      // A second writer keeps the end of file away, as macOS does.
      const folder = join(
        sandbox.root,
        readdirSync(sandbox.root).find((name) => name.includes('-dirigo-')),
      );
      const pipe = readdirSync(folder).find((name) => name.startsWith(`pipe.${panes[1]}.`));
      const held = openSync(join(folder, pipe), constants.O_WRONLY);
      await tmux('set', '-pt', panes[1], '@dirigo_read', 'off');
      await becomes('@dirigo_state', '', panes[1]);
      closeSync(held);
    }));

  test('tries again after the helper has failed, and doctor says what has happened meanwhile', () =>
    withPane(async ({ tmux, sandbox, entry, window, becomes, isRead }) => {
      const script = join(entry, '../integrations/tmux/helper.sh');
      const gate = sandbox.work();
      sandbox.write(
        script,
        readFileSync(script, 'utf8').replace('sleep $retry_pause', `${sandbox.project}/${gate.command}`),
      );
      const node = join(sandbox.home, '.local/share/dirigo/node');
      sandbox.write(node, '#!/bin/sh\nexit 1\n', 0o755);
      const pane = await window('-c', sandbox.project, 'node build.js');
      await gate.started();
      await becomes('pane_pipe', '0', pane);
      const env = { ...sandbox.env, TMUX: `${sandbox.root}/tmux,0,0`, TMUX_PANE: '%0' };
      const { stdout } = await sandbox.exec(['node', DIRIGO, 'doctor'], { env }).catch((error) => error);
      expect(stdout).toContain('helper process has failed');
      rmSync(node);
      gate.finish();
      await isRead(pane);
      await tmux('send-keys', '-t', pane, 'blocked', 'Enter');
      await becomes('@dirigo_state', 'waiting', pane);
    }));

  test('lists a CLI that it reads as idle until that reports, also with the look-ups of macOS', () =>
    withSandbox(
      async (sandbox) => {
        const { window, tmux } = await startReadingServer(sandbox);
        const listed = async () =>
          JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json', '--idle'])).stdout);
        sandbox.write(
          join(sandbox.bin, 'codex'),
          `#!/bin/sh\nread -r _; printf '\\033]7501;app=codex:state=blocked\\007'; read -r _\n`,
          0o755,
        );
        const pane = await window('codex');
        await expect.poll(listed, PATIENT).toMatchObject([{ source: 'codex', state: null, pane }]);
        await tmux('send-keys', '-t', pane, 'Enter');
        await expect.poll(listed, PATIENT).toMatchObject([{ source: 'codex', state: 'waiting', pane }]);
      },
      { env: { DIRIGO_TEST_PS: '1' } },
    ));

  test("leaves the mark of a local agent alone when it loses the agent's pane", () =>
    withPane(async ({ sandbox, window, ...server }) => {
      const pane = await window();
      await (await startAgent(sandbox, server, pane)).report('waiting');
      for (const setting of ['off', 'all', 'off', 'all']) {
        const jobs = () => sandbox.log().split(`reader[${pane}] job program`).length;
        const before = jobs();
        await server.tmux('set', '-pt', pane, '@dirigo_read', setting);
        if (setting === 'all') await until(() => jobs() > before, 'the pane is read again');
      }
      expect(await server.format(pane, '#{@dirigo_state}')).toBe('waiting');
    }));

  test('ends a flood of reports with the last one', () =>
    withPane(async ({ tab, becomes }) => {
      const flood = `for (let n = 0; n < 2e5; n++) fs.writeSync(1, '\\x1b]7501;state=working:id=' + n + '\\x07');`;
      const last = `fs.writeSync(1, '\\x1b]7501;state=blocked\\x07'); setTimeout(() => {}, 60000)`;
      tab.run(['node', '-e', `fs.writeSync(1, '\\x1b]2;flood\\x07'); ${flood} ${last}`]);
      await becomes('@dirigo_state', 'waiting');
    }));

  test('works from a folder whose name is special to tmux and the shell', () =>
    withSandbox(async (sandbox) => {
      const { window, format } = await startReadingServer(sandbox, [], `a %d #{b} 'c' $d`);
      const pane = await window(`printf '\\033]7501;state=blocked\\007'; sleep 60`);
      await until(async () => (await format(pane, '#{@dirigo_state}')) === 'waiting', 'the pane is waiting');
    }));

  test.runIf(isLinux())('names the window after the command of `dirigo run`', () =>
    withPane(async ({ tab }) => {
      tab.run(['node', DIRIGO, 'run', '--', 'sleep', '60']);
      await tab.shows(/● +0:sleep/);
    }),
  );
});
