import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { isLinux, needs } from '../../harness/needs.ts';
import { until } from '../../harness/until.ts';
import { bannersOf } from './server.ts';
import { AWKWARD, FOCUS, PATIENT, withPlugin } from './with-plugin.ts';

const conf = ['set -g @dirigo_notify on', 'set -g focus-events on'];
const ON = { conf, terminal: { name: 'ghostty 1.3.1' } };

/** A banner that should not come would be among these by the time that a later one has come. */
const gets = (tab, ...titles) =>
  expect.poll(() => bannersOf(tab).map((text) => text.split(': ')[1]), PATIENT).toEqual(titles);

describe.runIf(needs('tmux'))('@dirigo_notify', () => {
  test('raises one banner when a hidden agent starts waiting, fails or completes, and none by default', () =>
    withPlugin(
      async ({ session, agent, tab, tmux }) => {
        const pane = await session('shop', '-n', 'api');
        const fifth = await agent(pane);
        await fifth.report('failed');
        await tmux('set', '-g', '@dirigo_notify', 'on', ';', 'select-pane', '-t', pane, '-T', '✳ Fix the login');
        const titles = [];
        const steps = [['running'], ['waiting permission', 'is waiting'], ['waiting question'], ['interrupted']];
        for (const [state, event] of [...steps, ['failed', 'failed'], ['running'], ['completed', 'completed']]) {
          await fifth.report(state);
          if (event) titles.push(`fifth ${event} in shop:0 api`);
          await gets(tab, ...titles);
        }
        expect(bannersOf(tab)[0]).toMatch(/^9;Dirigo: fifth is waiting in shop:0 api: Fix the login \(.*\)$/);
      },
      { terminal: ON.terminal },
    ));

  test('raises one for a source behind a more urgent one, and none when an old mark is uncovered', () =>
    withPlugin(async ({ window, put, tab }) => {
      const pane = await window('-n', 'api');
      await put(pane, 'running', { source: 'lint' });
      await put(pane, 'failed', { source: 'make' });
      await gets(tab, 'make failed in main:1 api');
      await put(pane, undefined, { source: 'lint' });
      await put(await window('-n', 'web'), 'waiting');
      await gets(tab, 'make failed in main:1 api', 'script is waiting in main:2 web');
    }, ON));

  test('raises none for a pane in view, unless it is behind a zoom or the terminal has lost the focus', () =>
    withPlugin(async ({ window, split, put, tab, tmux }) => {
      await tmux('rename-window', 'api');
      const beside = await split('%0');
      await put(beside, 'waiting', { source: 'in-view' });
      await put(await window('-n', 'web'), 'waiting');
      const titles = ['script is waiting in main:1 web'];
      await gets(tab, ...titles);
      await tmux('resize-pane', '-Z', '-t', '%0');
      await put(beside, 'failed', { source: 'behind' });
      titles.push('behind failed in main:0.1 api');
      await gets(tab, ...titles);
      tab.press(FOCUS.out);
      await until(async () => !(await tmux('list-clients')).includes('focused'), 'tmux knows of the focus');
      await put('%0', 'completed', { source: 'away' });
      await gets(tab, ...titles, 'away completed in main:0.0 api');
    }, ON));

  test('goes only to the terminal that was used last, and no packet asks for a second banner', () =>
    withPlugin(async ({ window, agent, attach, tab, tmux }) => {
      const second = await attach(ON.terminal);
      const fifth = await agent(await window('-n', 'api'));
      await until(async () => {
        tab.press('x');
        const [first, other] = (await tmux('list-clients', '-F', '#{client_activity}')).split('\n');
        return first > other;
      }, 'the first terminal was used last');
      await fifth.report('completed');
      await gets(tab, 'fifth completed in main:1 api');
      expect(bannersOf(second)).toEqual([]);
      await expect.poll(() => tab.packets, PATIENT).toMatchObject([{ presentation: 'markOnly' }]);
    }, ON));

  test("keeps a window's name as text", () =>
    withPlugin(async ({ window, put, tab }) => {
      const text = AWKWARD.replace('#{', '##{');
      const pane = await window('-n', `${text}\x07\x1b[2J\x9c`).catch((error) => {
        // From 3.7, tmux itself refuses control characters in a name.
        expect(error.message).toContain('invalid window name');
        return window('-n', `${text}[2J`);
      });
      await put(pane, 'failed');
      await until(() => bannersOf(tab).length > 0, 'a banner');
      // Each version of tmux drops or escapes the control characters in its own way.
      expect(bannersOf(tab)[0]).toMatch(
        /^9;Dirigo: script failed in main:1 #\[bold\]#\{pid\},\\?\$\(id\)'"設[^[]*\[2J/,
      );
    }, ON));

  test.runIf(isLinux())("uses the terminal's own desktop where it has no banners, and a click goes to the agent", () =>
    withPlugin(
      async ({ sandbox, window, put, tab }) => {
        const [raised, click] = [join(sandbox.root, 'raised'), sandbox.work()];
        const notifier = `#!/bin/sh\necho "$DISPLAY $*" >${raised}\n${sandbox.project}/${click.command}\necho default\n`;
        sandbox.write(join(sandbox.bin, 'notify-send'), notifier, 0o755);
        await put(await window('-n', 'api'), 'waiting');
        await click.started();
        expect(readFileSync(raised, 'utf8')).toMatch(/^of-the-tab .* script is waiting in main:1 api/);
        click.finish();
        await tab.shows(/1:api\*/);
        expect(bannersOf(tab)).toEqual([]);
      },
      { conf, terminal: { env: { VTE_VERSION: '7006', DISPLAY: 'of-the-tab' } } },
    ),
  );
});
