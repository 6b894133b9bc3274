import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { SHELLS, useShell } from '../../harness/shells.ts';
import { until } from '../../harness/until.ts';
import { copyPlugin, helpersOf, lineFor, NO_MARK, startServer } from './server.ts';
import { FOCUS, PATIENT, withPlugin } from './with-plugin.ts';

describe.runIf(needs('tmux'))('the tmux plugin', () => {
  test('shows each state of a hidden window with default settings, and nothing after exit', () =>
    withPlugin(async ({ window, agent, tab, tmux }) => {
      const pane = await window('-n', 'api');
      const fifth = await agent(pane);
      const marks = { running: '●', waiting: '◆', completed: '✓', failed: '✗', interrupted: '■' };
      for (const [state, mark] of Object.entries(marks)) {
        await fifth.report(state);
        await tab.shows(new RegExp(`^\\[main\\] 0:\\w+\\* +${mark} 1:api`));
      }
      await fifth.type('exit');
      await tab.shows(NO_MARK);
      await until(async () => (await tmux('show-options', '-pt', pane)) === '', 'no option is left');
    }));

  test("a window shows its most urgent pane's mark", () =>
    withPlugin(async ({ window, split, put, tab }) => {
      const panes = [await window('-n', 'api')];
      panes.push(await split(panes[0]));
      const rising = { interrupted: '■', completed: '✓', failed: '✗', running: '●', waiting: '◆' };
      for (const [index, [state, mark]] of Object.entries(rising).entries()) {
        await put(panes[index % 2], state);
        await tab.shows(new RegExp(`\\* +${mark} 1:api`));
      }
    }));

  test('counts the waiting panes of all sessions, and a shared window once', () =>
    withPlugin(async ({ window, split, session, put, tab }) => {
      const first = await window();
      await put(first, 'waiting');
      await put(await split(first), 'waiting');
      await put(await session('other'), 'waiting');
      await session('twin', '-t', 'main');
      await put(await window('-t', 'main:'), 'running');
      await tab.shows(/●.* ◆ 3 waiting .*\d\d:\d\d \d\d-\w+-\d\d$/);
    }));

  test('counts the outcomes of other sessions until they are seen', () =>
    withPlugin(async ({ split, session, put, tab, tmux }) => {
      const other = await session('other');
      await put(other, 'failed');
      await put(await split(other), 'completed');
      await put(await session('third'), 'completed');
      await put(await session('fourth'), 'interrupted');
      await tab.shows(/^\[main\][^■]* ✗ 1 +✓ 2 [^■]*\d\d:\d\d \d\d-\w+-\d\d$/);
      await tmux('switch-client', '-t', 'other');
      await tab.shows(/^\[other\] +✗ 0:[^✗]* ✓ 1 /);
    }));

  test('a mark and the count follow a pane that moves or closes', () =>
    withPlugin(async ({ window, split, put, tab, tmux }) => {
      const [api, web] = [await window('-n', 'api'), await window('-n', 'web')];
      const pane = await split(api);
      await put(pane, 'waiting');
      await tab.shows(/◆ 1:api +2:web.*1 waiting/);
      await tmux('swap-pane', '-d', '-s', pane, '-t', web);
      await tab.shows(/\* 1:api +◆ 2:web.*1 waiting/);
      await tmux('join-pane', '-d', '-s', pane, '-t', api);
      await tab.shows(/◆ 1:api[^◆]*◆ 1 waiting/);
      await tmux('break-pane', '-d', '-s', pane, '-n', 'new');
      await tab.shows(/\* 1:api-? +◆ 2:new.*1 waiting/);
      await tmux('kill-pane', '-t', pane);
      await tab.shows(NO_MARK);
    }));

  test('a pane border can show the mark of its own pane', () =>
    withPlugin(
      async ({ split, put, tab }) => {
        await put(await split('%0'), 'running');
        await put('%0', 'waiting');
        await tab.sees(/ ◆ %0─.* ● %1─/s);
      },
      { conf: ['set -g pane-border-status top', "set -g pane-border-format '#{E:@dirigo_pane_mark}#{pane_id}'"] },
    ));

  test('an outcome is not seen while the terminal has lost the focus', () =>
    withPlugin(
      async ({ window, put, tab, tmux }) => {
        await window('-n', 'web');
        tab.press(FOCUS.out);
        await until(async () => (await tmux('show', '-gqv', '@dirigo_focus')) === '<$0 0>', 'tmux knows of the focus');
        await put('%0', 'completed');
        await tmux('select-window', '-t', 'main:1');
        await tab.shows(/✓ 0:.*1:web\*/);
        await tmux('select-window', '-t', 'main:0');
        await tab.shows(/✓ 0:\w+\*.* ✓ 1 /);
        tab.press(FOCUS.in);
        await tab.shows(/✓ 0:\w+\*[^✓]*$/);
        tab.press('\x021');
        await tab.shows(NO_MARK);
      },
      { conf: ['set -g focus-events on'] },
    ));

  test('an outcome dims once seen and goes once left, while waiting stays', () =>
    withPlugin(async ({ window, agent, put, tab }) => {
      const isDim = (mark) =>
        Boolean(tab.terminal.buffer.active.getLine(11).getCell(tab.status().indexOf(mark)).isDim());
      const fifth = await agent(await window('-n', 'api'));
      await put(await window('-n', 'web'), 'waiting');
      await fifth.report('completed');
      await tab.shows(/✓ 1:api/);
      expect(isDim('✓')).toBe(false);
      tab.press('\x021');
      await tab.shows(/✓ 1:api\*/);
      await until(() => isDim('✓'), 'the mark is dim');
      tab.press('\x022');
      await tab.shows(/^[^✓]*◆ 2:web\*/);
      tab.press('\x020');
      await tab.shows(/^[^✓]*\*[^✓]*◆ 2:web-/);
      await fifth.report('failed');
      await tab.shows(/✗ 1:api/);
    }));

  test('an outcome that comes while its pane is watched counts as seen, but not behind a zoomed pane', () =>
    withPlugin(async ({ window, split, put, tab, tmux }) => {
      await window('-n', 'web');
      const behind = await split('%0');
      await tmux('resize-pane', '-Z', '-t', '%0');
      await put('%0', 'failed');
      await put(behind, 'completed');
      tab.press('\x021');
      await tab.shows(/✓ 0:.*1:web\*/);
    }));

  test('what happens while detached shows after attaching', () =>
    withPlugin(async ({ window, agent, attach, tab }) => {
      const fifth = await agent(await window('-n', 'api'));
      await fifth.report('running');
      tab.press('\x02d');
      await tab.sees(tab.detached);
      await fifth.report('failed');
      await (await attach()).shows(/✗ 1:api/);
    }));

  test('an outcome that was looked at is seen in the list too, and one that was dismissed there loses its mark', () =>
    withPlugin(async ({ window, put, dirigo, tab }) => {
      const seen = async () =>
        JSON.parse(await dirigo('status', '--json')).flatMap((one) => (one.seen ? one.source : []));
      const [api, web] = [await window('-n', 'api'), await window('-n', 'web')];
      await put(api, 'completed', { source: 'looked' });
      await put(web, 'failed', { source: 'dismissed' });
      await put(web, 'completed', { source: 'behind' });
      tab.press('\x021');
      await expect.poll(seen, PATIENT).toEqual(['looked']);
      await tab.shows(/✗ 2:web/);
      await dirigo('seen', '--source', 'dismissed');
      await tab.shows(/^[^✗]*✓ 2:web/);
      expect(await seen()).toEqual(['dismissed', 'looked']);
    }));

  test('a killed agent leaves no mark, with no redraw or key to notice it, and the helper then exits', () =>
    withPlugin(
      async ({ sandbox, window, split, agent, tab, tmux }) => {
        const panes = [await split(await window('-n', 'api')), await window('-n', 'web')];
        const [waiting, done] = [await agent(panes[0]), await agent(panes[1])];
        await waiting.report('waiting');
        await done.report('completed');
        await tab.shows(/◆ 1:api.*✓ 2:web/);
        await until(() => tab.states().length === 2, 'the terminal has both states');
        waiting.kill();
        done.kill();
        await tab.shows(NO_MARK);
        for (const pane of panes) await expect.poll(() => tmux('show-options', '-pt', pane), PATIENT).toBe('');
        await until(() => tab.states().filter((state) => state === 'cleared').length === 2, 'the terminal is cleared');
        await until(() => helpersOf(sandbox).length === 0, 'the helper exited');
        expect(readdirSync(sandbox.root).filter((name) => name.includes('-dirigo-'))).toEqual([]);
      },
      { conf: ['set -g status-interval 0'] },
    ));

  test("a headless run's outcome stands, and so does the mark of a suspended agent", () =>
    withPlugin(async ({ window, agent, tab, tmux }) => {
      const [headless, suspended, killed] = [
        await agent(await window()),
        await agent(await window()),
        await agent(await window()),
      ];
      await suspended.report('waiting');
      await tmux('send-keys', '-t', 'main:2', 'C-z');
      await headless.report('completed');
      await killed.report('failed');
      await tab.shows(/✗ 3:/);
      await headless.type('headless');
      await until(() => !processes.get(Number(headless.pid)), 'the run ended');
      // The other two would have gone no later than this one.
      killed.kill();
      await tab.shows(/^[^✗]*✓ 1:.*◆ 2:[^✗]*$/);
    }));

  test('starts no process while an agent works, however often the status line is drawn', () =>
    withPlugin(
      async ({ sandbox, window, agent, format, tab, tmux }) => {
        const pane = await window('-n', 'api');
        await (await agent(pane)).report('running');
        await tab.shows(/● 1:/);
        await until(async () => (await format(pane, '#{@dirigo_watched}')).includes('running'), 'the helper was woken');
        await until(async () => !(await tmux('show-messages', '-J')).includes('request'), 'the hooks are done');
        const script = await tmux('show', '-gv', '@dirigo_script');
        sandbox.write(script, ': >"$0.ran"');
        for (const text of ['1st', '2nd', '3rd']) {
          await tmux('set', '-g', 'status-left', `${text} `);
          await tab.shows(new RegExp(text));
        }
        await until(async () => !(await tmux('show-messages', '-J')).includes('actions.sh'), 'no job is left');
        expect(existsSync(`${script}.ran`)).toBe(false);
      },
      { conf: ['set -g @dirigo_read off'] },
    ));

  test.each([
    ['its text', ['set -g status-right mine'], '66'],
    ['its length', ['set -g status-right-length 100'], '126'],
    ['both', ['set -g status-right mine', 'set -g status-right-length 100'], '126'],
    ['a count of its own', ["set -g status-right '#{E:@dirigo_count}mine'"], '40'],
  ])('status-right keeps its length when a tmux.conf that sets %s is read again', (_, conf, length) =>
    withSandbox(async (sandbox) => {
      const { tmux, file, format } = await startServer(sandbox, [...conf, lineFor(copyPlugin(sandbox))]);
      await tmux('source-file', file);
      expect(await format('%0', '#{status-right-length}')).toBe(length);
      expect((await format('%0', '#{status-right}')).match(/@dirigo_count/g)).toHaveLength(1);
    }),
  );

  test('draws the marks without Node, says so at a key, and does the rest with the Node that setup remembered', () =>
    withPlugin(async ({ sandbox, window, put, format, tab, tmux, file }) => {
      const tools = join(sandbox.root, 'tools');
      const programs = 'sh tmux dirname sed grep tr cat mkdir mkfifo rm touch sleep paste';
      await sandbox.exec([
        'sh',
        '-c',
        `mkdir ${tools}; for p in ${programs}; do ln -s "$(command -v $p)" ${tools}; done`,
      ]);
      await tmux('set-environment', '-g', 'PATH', tools);
      await tmux('source-file', file);
      const pane = await window('-n', 'api', '/bin/sleep 60');
      await put(pane, 'waiting');
      await tab.shows(/◆ 1:api/);
      expect(await format(pane, '#{pane_pipe} #{@dirigo_fault}')).toBe('0 no-node');
      tab.press('\x02A');
      await tab.shows(/needs Node/);

      // A version manager's shim fails outside the folder of its project.
      sandbox.write(join(tools, 'node'), '#!/bin/sh\nexit 126\n', 0o755);
      mkdirSync(join(sandbox.home, '.local/share/dirigo'), { recursive: true });
      symlinkSync(process.execPath, join(sandbox.home, '.local/share/dirigo/node'));
      await tmux('source-file', file);
      tab.press('\x02A');
      await tab.shows(/◆ 1:api\*/);
      await until(() => helpersOf(sandbox).length === 1, 'the helper runs');
    }));

  test('loads itself again when an update has changed its files', () =>
    withPlugin(async ({ sandbox, entry, put, format }) => {
      const conf = join(entry, '../bin/tmux.conf');
      sandbox.write(conf, readFileSync(conf, 'utf8').replace(/(@dirigo_version) \w+/, '$1 newer'));
      await put('%0', 'waiting');
      await expect.poll(() => format('%0', '#{@dirigo_version}'), PATIENT).toBe('newer');
    }));

  test("keeps the user's theme, hooks and key, takes their marks, and loads twice as once", () =>
    withPlugin(
      async ({ window, put, tab, tmux, file }) => {
        await tmux('run-shell', (await tmux('show', '-gv', '@dirigo_script')).replace(/integrations.*/, 'dirigo.tmux'));
        await put(await window('-n', 'api'), 'waiting');
        await tab.shows(/\* {2}\? <1 api>; .* \? 1 waiting mine$/);
        await tmux('source-file', file);
        await tab.shows(/\* {2}\? <1 api>; .* \? 1 waiting mine$/);
        await tmux('set', '-g', '@dirigo_waiting_mark', '?,}');
        await tab.shows(/\* {2}\?,\} <1 api>; .* \?,\} 1 waiting mine$/);
        const cell = (text) => tab.terminal.buffer.active.getLine(11).getCell(tab.status().indexOf(text));
        expect([cell('?').getBgColor(), cell('<').getBgColor(), cell('api').getFgColor()]).toEqual([99, 17, 201]);
        expect(await tmux('list-keys', '-T', 'prefix')).toMatch(/prefix A +clock-mode.*prefix w +last-window/s);
        expect(await tmux('show-hooks', '-g', 'client-detached')).toMatch(/@mine/);
      },
      {
        conf: [
          "set -g window-status-format '<#I #[fg=colour201]#W>;'",
          'set -g window-status-style bg=colour17',
          'set -g status-right mine',
          "set-hook -g client-detached 'set -g @mine 1'",
          'bind A clock-mode',
          'bind w last-window',
          "set -g @dirigo_waiting_mark '?'",
          'set -g @dirigo_waiting_style bg=colour99',
        ],
      },
    ));

  test.each(SHELLS)('works in %s from a folder with spaces, quotes and Japanese, on a key of choice', (shell) =>
    withPlugin(
      async ({ window, agent, tab }) => {
        const fifth = await agent(await window());
        await fifth.report('waiting');
        tab.press('\x02g');
        await tab.shows(/◆ 1:\w+\*/);
        fifth.kill();
        await tab.shows(NO_MARK);
      },
      { shell, folder: `it's "my" #{pid} $HOME [設定] (1);`, conf: ['set -g @dirigo_key g'] },
    ),
  );

  test('leaves a bound key alone, and gives its own back, on a tmux that lists no single key', () =>
    withSandbox(async (sandbox) => {
      const entry = copyPlugin(sandbox);
      const { tmux } = await startServer(sandbox, ['bind A clock-mode']);
      // tmux 3.7 to 3.7c show a single match in the status line, and print nothing.
      const newer = join(sandbox.root, 'newer');
      const script = `#!/bin/sh\ncase "$*" in 'list-keys -T prefix '?*) exit ;; esac\nexec ${sandbox.bin}/tmux "$@"\n`;
      sandbox.write(join(newer, 'tmux'), script, 0o755);
      const keys = () => tmux('list-keys', '-T', 'prefix');
      const before = await keys();
      await tmux('run-shell', `PATH=${newer}:$PATH ${entry}`);
      expect(await keys()).toMatch(/prefix A +clock-mode.*prefix a +run-shell/s);
      await tmux('run-shell', `PATH=${newer}:$PATH ${entry} unload`);
      expect(await keys()).toBe(before);
    }));

  test.each(SHELLS)('unloading in %s leaves the server as it was', (shell) =>
    withSandbox(async (sandbox) => {
      const sh = useShell(shell, sandbox.bin);
      const entry = copyPlugin(sandbox);
      const { tmux, attach } = await startServer(sandbox, [
        "set-hook -g alert-bell 'set -F @mine @dirigo_state'",
        "set -g status-right '#(echo $USER \\$A $1)'",
      ]);
      await attach();
      const settings = () =>
        tmux('show', '-gH', ';', 'show', '-gwH', ';', 'show', '-s', ';', 'list-keys', ';', 'list-keys', '-N');
      const before = await settings();
      await tmux('run-shell', `${sh} ${entry}`);
      expect(await settings()).not.toBe(before);
      await tmux('run-shell', `${sh} ${entry} unload`);
      expect(await settings()).toBe(before);
    }),
  );
});
