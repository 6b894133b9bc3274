import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { gone, KEYS } from '../../harness/tab.ts';
import { AWKWARD, withPlugin } from './with-plugin.ts';

const [JUMP, PICKER] = ['\x02A', '\x02a'];
const now = () => Math.floor(Date.now() / 1000);
const isAt = (tmux, pane) => expect.poll(() => tmux('list-clients', '-F', '#{pane_id}'), { timeout: 5000 }).toBe(pane);

describe.runIf(needs('tmux'))('the jump key', () => {
  test('goes through the waiting agents of all sessions, oldest first, and then the outcomes not yet seen', () =>
    withPlugin(async ({ window, split, session, put, tab, tmux }) => {
      tab.press(JUMP);
      await tab.shows(/No agent is waiting/);
      const open = () => window('-t', 'main:');
      const [completed, running, newer, failed, twin] = [
        await open(),
        await open(),
        await open(),
        await open(),
        await open(),
      ];
      const longest = await split(await session('other'));
      await put(completed, 'completed', 1);
      await put(running, 'running', 5);
      await put(newer, 'waiting', 1000);
      await put(twin, 'waiting', 1000);
      await put(failed, 'failed', 2);
      await put(longest, 'waiting', 999);
      for (const pane of [longest, newer, twin, failed, completed, longest, newer, twin, longest]) {
        tab.press(JUMP);
        await isAt(tmux, pane);
      }
    }));

  test('goes one step for each of several quick presses', () =>
    withPlugin(
      async ({ window, put, tab, tmux }) => {
        const panes = [await window(), await window(), await window(), await window()];
        for (const pane of panes) await put(pane, 'waiting');
        tab.press(JUMP.repeat(3));
        await isAt(tmux, panes[2]);
      },
      { conf: ['set -g assume-paste-time 0'] },
    ));
});

describe.runIf(needs('tmux'))('the picker', () => {
  test('lists every agent of every session, most urgent first, and Enter goes to the chosen one', () =>
    withPlugin(async ({ sandbox, window, session, agent, send, put, tab, tmux }) => {
      mkdirSync(join(sandbox.home, 'shop'));
      const [api, web] = [await window('-n', 'api', '-c', join(sandbox.home, 'shop')), await window('-n', 'web')];
      const far = await session('other', '-n', 'far');
      await session('twin', '-t', 'main');
      await (await agent(api)).report('waiting question');
      await send(api, 'completed', 'make');
      await put(web, 'waiting', now() - 600);
      await put(far, 'failed', now() - 7200);
      tab.press(PICKER);
      const rows = [
        '> ◆ waiting +10m +- +main:2 web .*',
        '  ◆ waiting \\(question\\) +\\d+s +fifth +main:1 api +~/shop .*',
        '  ✗ failed +2h +- +other:0 far .*',
        '  ✓ completed +\\d+s +make +main:1 api +~/shop .*',
      ];
      await tab.sees(new RegExp(rows.join('\n.*')), 5000);
      tab.press(`${KEYS.down}jjjk${KEYS.enter}`);
      await isAt(tmux, far);
      await tab.sees(gone('FOLDER'), 5000);
    }));

  test('follows changes, keeps its selection, scrolls, and closes on Esc', () =>
    withPlugin(async ({ window, put, tab, tmux }) => {
      tab.press(PICKER);
      await tab.sees('No agent has reported', 5000);
      const panes = [];
      for (const index of [1, 2, 3, 4, 5, 6, 7, 8]) {
        panes.push(await window('-n', `w${index}`));
        await put(panes.at(-1), 'running', index);
      }
      await tab.sees(/> ● .*w1 /, 5000);
      tab.press('jjjjjjj');
      await tab.sees(/> ● .*w8 /, 5000);
      await put(panes[7], 'waiting');
      await tab.sees(/> ◆ .*w8 .*\n.*w1 /, 5000);
      tab.press(KEYS.escape);
      await tab.sees(gone('FOLDER'), 5000);
      await isAt(tmux, '%0');
    }));

  test('needs no Node, works from an awkward folder, and keeps names as text', () =>
    withPlugin(
      async ({ sandbox, window, put, tab, tmux }) => {
        const folder = join(sandbox.home, `${AWKWARD}\n\x1b[2J`);
        mkdirSync(folder);
        const pane = await window('-n', AWKWARD.replace('#{', '##{'), '-c', folder.replace('#{', '##{'));
        await put(pane, 'waiting');
        sandbox.write(join(sandbox.root, 'no-node/node'), '#!/bin/sh\nexit 127\n', 0o755);
        await tmux('set-environment', '-g', 'PATH', `${sandbox.root}/no-node:${sandbox.env.PATH}`);
        tab.press(PICKER);
        await tab.sees(`~/${AWKWARD}??[2J`, 5000);
        expect(tab.screen()).toMatch(/main:1 #\[bold\]#\{pid\};\\*\$\(id\)'"設/);
        tab.press(KEYS.enter);
        await isAt(tmux, pane);
      },
      { folder: `it's "my" #{pid} $HOME [設定] (1);`, terminal: { cols: 160 } },
    ));
});

describe.runIf(needs('tmux'))("tmux's own lists", () => {
  test('mark sessions, windows and panes, and keep names as text', () =>
    withPlugin(
      async ({ window, split, session, put, tab }) => {
        const api = await window('-n', '#[bold]api');
        await put(await split(api), 'running');
        await put(await session('other', '-n', 'far'), 'failed');
        tab.press('\x02s');
        await tab.sees(/main: +● 2 windows \(attached\).*\n.*other: +✗ 1 windows/, 5000);
        tab.press('q');
        await tab.sees(gone('2 windows'), 5000);
        tab.press('\x02w');
        await tab.sees(/1: +● #\[bold\]api.*0: +✗ far/s, 5000);
        tab.press(KEYS.down + KEYS.right);
        await tab.sees(/0: bash\*.*\n.*1: +● bash/, 5000);
      },
      { terminal: { rows: 30 } },
    ));
});
