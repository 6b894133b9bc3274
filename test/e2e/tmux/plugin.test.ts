import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { sleep, until } from '../../harness/until.ts';
import { copyPlugin, NO_MARK, startServer } from './server.ts';
import { FOCUS, withPlugin } from './with-plugin.ts';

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
      await until(async () => (await tmux('show-options', '-pt', pane)) === '', 'no option is left', 5000);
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
        await tab.sees(/ ◆ %0─.* ● %1─/s, 5000);
      },
      { conf: ['set -g pane-border-status top', "set -g pane-border-format '#{E:@dirigo_pane_mark}#{pane_id}'"] },
    ));

  test('an outcome is not seen while the terminal has lost the focus', () =>
    withPlugin(
      async ({ window, put, tab, tmux }) => {
        await window('-n', 'web');
        tab.press(FOCUS.out);
        await until(() => tmux('show', '-gqv', '@dirigo_unfocused'), 'tmux knows of the focus', 5000);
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
      await until(() => isDim('✓'), 'the mark is dim', 5000);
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

  test('a killed agent leaves no mark with default settings, within one status-interval', () =>
    withPlugin(async ({ window, agent, tab, tmux }) => {
      const pane = await window();
      const fifth = await agent(pane);
      await fifth.report('running');
      await tab.shows(/● 1:node/, 16_000);
      fifth.kill();
      await tab.shows(NO_MARK, 17_000);
      expect(await tmux('show-options', '-pt', pane)).toBe('');
      await until(() => tab.states().at(-1) === 'cleared', 'the terminal is cleared', 5000);
    }));

  test("a killed agent's outcome goes too, on a change of window", () =>
    withPlugin(
      async ({ window, agent, tab }) => {
        const fifth = await agent(await window('-n', 'api'));
        await window('-n', 'web');
        await fifth.report('completed');
        await tab.shows(/✓ 1:api/);
        fifth.kill();
        tab.press('\x022');
        await tab.shows(NO_MARK);
      },
      { conf: ['set -g status-interval 0'] },
    ));

  test("a killed agent's mark goes at the next redraw in a window that tmux does not rename", () =>
    withPlugin(
      async ({ window, split, agent, tab }) => {
        const fifth = await agent(await split(await window('-n', 'api')));
        await fifth.report('waiting');
        await tab.shows(/◆ 1:api.*1 waiting/);
        fifth.kill();
        await tab.shows(NO_MARK);
      },
      { conf: ['set -g status-interval 1'] },
    ));

  test("an agent does not inherit a killed one's mark", () =>
    withPlugin(async ({ window, agent, tab }) => {
      const pane = await window('-n', 'api');
      const fifth = await agent(pane);
      await fifth.report('running');
      await tab.shows(/● 1:api/);
      fifth.kill();
      await agent(pane);
      await tab.shows(NO_MARK);
    }));

  test("a headless run's outcome stands, and so does the mark of a suspended agent", () =>
    withPlugin(async ({ window, agent, tab, tmux }) => {
      const [headless, suspended] = [await agent(await window()), await agent(await window())];
      await suspended.report('waiting');
      await tmux('send-keys', '-t', 'main:2', 'C-z');
      await headless.report('completed');
      await headless.type('headless');
      await tmux('select-window', '-t', await window());
      await sleep(1000);
      await tmux('last-window');
      await sleep(2500);
      expect(tab.status()).toMatch(/✓ 1:.*◆ 2:/);
    }));

  test('runs no process while an agent works, however often the status line is drawn', () =>
    withPlugin(
      async ({ sandbox, window, agent, tab, tmux }) => {
        await (await agent(await window())).report('running');
        await tab.shows(/● 1:/);
        const script = await tmux('show', '-gv', '@dirigo_script');
        sandbox.write(script, ': >"$0.ran"');
        await sleep(2500);
        expect(existsSync(`${script}.ran`)).toBe(false);
      },
      { conf: ['set -g status-interval 1'] },
    ));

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

  test('works from a folder with spaces, quotes and Japanese, on a key of choice', () =>
    withPlugin(
      async ({ window, agent, tab }) => {
        const fifth = await agent(await window());
        await fifth.report('waiting');
        tab.press('\x02g');
        await tab.shows(/◆ 1:\w+\*/);
        fifth.kill();
        await tab.shows(NO_MARK);
      },
      { folder: `it's "my" #{pid} $HOME [設定] (1);`, conf: ['set -g @dirigo_key g'] },
    ));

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

  test('unloading leaves the server as it was', () =>
    withSandbox(async (sandbox) => {
      const entry = copyPlugin(sandbox);
      const { tmux, attach } = await startServer(sandbox, []);
      await attach();
      const settings = () =>
        tmux('show', '-gH', ';', 'show', '-gwH', ';', 'show', '-s', ';', 'list-keys', ';', 'list-keys', '-N');
      const before = await settings();
      await tmux('run-shell', entry);
      expect(await settings()).not.toBe(before);
      await tmux('run-shell', `${entry} unload`);
      expect(await settings()).toBe(before);
    }));
});
