// The tmux plugin as a receiver. Small scripts stand in for the programs here, and ssh.test.ts has the real ones.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readersOf } from '../../harness/helpers.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { KEYS } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';
import { openPane, startReadingServer } from './pane.ts';
import { lineFor } from './server.ts';

/** Sends each line that is typed as an OSC 7501 report. */
const REPORTER = `process.stdout.write('\\x1b]2;build\\x07ready');
require('readline').createInterface({ input: process.stdin, terminal: false }).on('line', (line) =>
  line === 'exit' ? process.exit() : process.stdout.write('\\x1b]7501;app=build:state=' + line + '\\x1b\\\\'));`;

const withPane = (use, conf: string[] = []) =>
  withSandbox(async (sandbox) => {
    const server = await openPane(sandbox, conf);
    const { tab, format } = server;
    sandbox.write(join(sandbox.project, 'build.js'), REPORTER);
    const becomes = (name: string, value: string, pane = '%0') =>
      until(async () => (await format(pane, `#{${name}}`)) === value, `${name} became "${value}"`, 8000);
    const isRead = (pane = '%0') => becomes('?@dirigo_piped,yes,no', 'yes', pane);
    const readers = () => readersOf(sandbox);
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
  test('marks any program that sends OSC 7501, keeps its outcome, and leaves nothing running', () =>
    withPane(async ({ tab, sandbox, format, becomes, readers, start, report }) => {
      await sleep(700);
      expect([await format('%0', '#{pane_pipe}'), readers()]).toEqual(['0', []]);
      await start();
      await report('working', 'running');
      await report(`blocked:kind=question:msg=${btoa('private')}`, 'waiting');
      await tab.shows(/◆ +0:node.*1 waiting/);
      await report('error', 'failed');
      tab.press('exit\r');
      await becomes('pane_pipe', '0');
      expect(await format('%0', '#{@dirigo_state} #{@dirigo_source} #{@dirigo_pid}')).toBe('failed build ');
      expect(tab.packets).toMatchObject([{ state: 'running' }, { reason: 'question' }, { state: 'failed' }]);
      await until(() => readers().length === 0, 'the reader exited');
      expect(readdirSync(sandbox.root).filter((name) => name.includes('.dirigo-'))).toEqual([]);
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
      await sleep(300);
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
      await sleep(700);
      tab.press('one\r');
      await logs(first, 'one');

      await tmux('pipe-pane', '-t', '%0', ';', 'rename-window', 'again');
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

  test('goes on after the reader was stopped, and after it was killed', () =>
    withPane(async ({ format, readers, start, report }) => {
      const pipeOf = () => format('%0', '#{@dirigo_piped}');
      await start();
      await report('working', 'running');
      process.kill(readers()[0].pid, 'SIGSTOP');
      await report('blocked', 'waiting');
      const first = await pipeOf();
      process.kill(readers()[0].pid, 'SIGKILL');
      await until(async () => !['', first].includes(await pipeOf()), 'the pane got a new pipe', 8000);
      await report('done', 'completed');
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

  test('reads nothing without Node, and still draws the marks', () =>
    withPane(async ({ tab, tmux, sandbox, entry, format, start }) => {
      const tools = join(sandbox.root, 'tools');
      const programs = `cp -s /usr/bin/* ${tools}; cp -sf ${sandbox.bin}/tmux ${tools}`;
      await sandbox.exec(['sh', '-c', `mkdir ${tools} && ${programs}; rm -f ${tools}/node`]);
      sandbox.write(join(sandbox.root, 'conf'), `set-environment -g PATH ${tools}\n${lineFor(entry)}`);
      await tmux('source-file', join(sandbox.root, 'conf'));
      await start();
      await tmux('set', '-pt', '%0', '@dirigo_state', 'waiting');
      await tab.shows(/◆ +0:node/);
      expect(await format('%0', '#{pane_pipe}')).toBe('0');
    }));

  test.runIf(process.platform === 'linux')('names the window after the command of `dirigo run`', () =>
    withPane(async ({ tab }) => {
      tab.run(['node', DIRIGO, 'run', '--', 'sleep', '60']);
      await tab.shows(/● +0:sleep/);
    }),
  );
});
