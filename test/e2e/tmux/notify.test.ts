import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { sleep, until } from '../../harness/until.ts';
import { bannersOf } from './server.ts';
import { AWKWARD, FOCUS, withPlugin } from './with-plugin.ts';

const ON = { conf: ['set -g @dirigo_notify on', 'set -g focus-events on'] };

/** Also waits for a banner that should not come. */
async function gets(tab, ...banners) {
  await expect.poll(() => bannersOf(tab), { timeout: 5000 }).toEqual(banners);
  await sleep(300);
  expect(bannersOf(tab)).toEqual(banners);
}

describe.runIf(needs('tmux'))('@dirigo_notify', () => {
  test('is off by default', () =>
    withPlugin(async ({ window, send, tab }) => {
      await send(await window(), 'waiting', 'make');
      await gets(tab);
    }));

  test('raises one banner when a hidden agent starts waiting, fails or completes', () =>
    withPlugin(async ({ session, agent, tab }) => {
      const fifth = await agent(await session('shop', '-n', 'api'));
      const banners = [];
      const steps = [['running'], ['waiting permission', 'is waiting'], ['waiting question'], ['interrupted']];
      for (const [state, event] of [...steps, ['failed', 'failed'], ['running'], ['completed', 'completed']]) {
        await fifth.report(state);
        if (event) banners.push(`9;Dirigo: fifth ${event} in shop:0 api`);
        await gets(tab, ...banners);
      }
      await fifth.type('headless');
      await gets(tab, ...banners);
    }, ON));

  test('raises one for a source behind a more urgent one, and none when an old mark is uncovered', () =>
    withPlugin(async ({ window, send, put, tab }) => {
      const pane = await window('-n', 'api');
      await send(pane, 'running', 'lint');
      await send(pane, 'failed', 'make');
      await send(pane, 'clear', 'lint');
      await gets(tab, '9;Dirigo: make failed in main:1 api');
      await put(await window('-n', 'web'), 'waiting');
      await gets(tab, '9;Dirigo: make failed in main:1 api', '9;Dirigo: An agent is waiting in main:2 web');
    }, ON));

  test('raises none for a pane in view, unless it is behind a zoom or the terminal has lost the focus', () =>
    withPlugin(async ({ split, send, tab, tmux }) => {
      await tmux('rename-window', 'api');
      const beside = await split('%0');
      await send(beside, 'waiting', 'in-view');
      await gets(tab);
      await tmux('resize-pane', '-Z', '-t', '%0');
      await send(beside, 'failed', 'behind');
      await gets(tab, '9;Dirigo: behind failed in main:0 api');
      tab.press(FOCUS.out);
      await until(async () => !(await tmux('list-clients')).includes('focused'), 'tmux knows of the focus', 5000);
      await send('%0', 'completed', 'away');
      await gets(tab, '9;Dirigo: behind failed in main:0 api', '9;Dirigo: away completed in main:0 api');
    }, ON));

  test('goes only to the terminal that was used last, and no packet asks for a second banner', () =>
    withPlugin(async ({ window, agent, attach, tab }) => {
      const second = await attach();
      const fifth = await agent(await window('-n', 'api'));
      await sleep(1100);
      tab.press('x');
      await fifth.report('completed');
      await gets(tab, '9;Dirigo: fifth completed in main:1 api');
      expect(bannersOf(second)).toEqual([]);
      expect(tab.packets).toMatchObject([{ presentation: 'markOnly' }]);
    }, ON));

  test.each([
    ['xterm-256color', 'on', '', '9;Dirigo: '],
    ['xterm-256color', 'on', 'kitty(0.43.1)', '99;;Dirigo: '],
    ['rxvt-unicode-256color', 'on', '', '777;notify;Dirigo;'],
    ['xterm-256color', '777', '', '777;notify;Dirigo;'],
  ])('in %s, set to %s, with the version "%s", the banner is %s and the name stays text', (TERM, value, name, start) =>
    withPlugin(
      async ({ window, send, tab }) => {
        const text = AWKWARD.replace('#{', '##{');
        const pane = await window('-n', `${text}\x07\x1b[2J\x9c`).catch((error) => {
          // From 3.7, tmux itself refuses control characters in a name.
          expect(error.message).toContain('invalid window name');
          return window('-n', `${text}[2J`);
        });
        await send(pane, 'failed', 'make');
        await until(() => bannersOf(tab).length > 0, 'a banner', 5000);
        // Each version of tmux drops or escapes the control characters in its own way.
        expect(bannersOf(tab)[0]).toMatch(/,\\?\$\(id\)'"設[^[]*\[2J/);
        expect(bannersOf(tab)[0].split(',')[0]).toBe(`${start}make failed in main:1 #[bold]#{pid}`);
      },
      { conf: [`set -g @dirigo_notify ${value}`], terminal: { env: { TERM }, name } },
    ),
  );
});
