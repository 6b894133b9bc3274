import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { SHELLS } from '../../harness/shells.ts';
import { gone, KEYS } from '../../harness/tab.ts';
import { AWKWARD, PATIENT, withPlugin } from './with-plugin.ts';

const [JUMP, PICKER] = ['\x02A', '\x02a'];
const isAt = (tmux, pane) => expect.poll(() => tmux('list-clients', '-F', '#{pane_id}'), PATIENT).toBe(pane);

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
      await put(completed, 'completed', { ago: 900 });
      await put(running, 'running', { ago: 800 });
      await put(newer, 'waiting', { ago: 20 });
      await put(twin, 'waiting', { ago: 10 });
      await put(failed, 'failed', { ago: 700 });
      await put(longest, 'waiting', { ago: 300 });
      for (const pane of [longest, newer, twin, failed, completed, longest, newer]) {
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
  test("lists every agent of every session with the user's marks, and Enter goes to the chosen one", () =>
    withPlugin(
      async ({ window, session, agent, put, tab, tmux }) => {
        const [api, far] = [await window('-n', 'api'), await session('other', '-n', 'far')];
        await (await agent(api)).report('waiting question');
        await put(api, 'completed', { source: 'make' });
        await put(far, 'failed', { ago: 7200 });
        tab.press(PICKER);
        const rows = [
          '> 1 \\? waiting \\(question\\) .* fifth .* main:1 api',
          '2 ✗ failed +2h .* other:0 far',
          '3 ✓ completed .* make',
        ];
        await tab.sees(new RegExp(rows.join('.*\n.*')));
        tab.press(KEYS.down);
        await tab.sees('> 2');
        tab.press(KEYS.enter);
        await isAt(tmux, far);
        await tab.sees(gone('FOLDER'));
      },
      { conf: ["set -g @dirigo_waiting_mark '?'"], terminal: { rows: 30 } },
    ));

  test.each(SHELLS)('works in %s from an awkward folder, keeps names as text, and closes on Esc', (shell) =>
    withPlugin(
      async ({ window, put, tab, tmux }) => {
        await put(await window('-n', AWKWARD.replace('#{', '##{')), 'waiting');
        tab.press(PICKER);
        await tab.sees(/main:1 #\[bold\]#\{pid\};\\*\$\(id\)'"設/);
        tab.press(KEYS.escape);
        await tab.sees(gone('FOLDER'));
        await isAt(tmux, '%0');
      },
      { shell, folder: `it's "my" #{pid} $HOME [設定] (1);`, terminal: { cols: 160 } },
    ),
  );
});

describe.runIf(needs('tmux'))('with grouped sessions', () => {
  test('each key moves only the terminal that it was pressed in, and keeps that in its own session', () =>
    withPlugin(async ({ window, session, attach, put, tab, tmux }) => {
      const [api, web] = [await window('-n', 'api'), await window('-n', 'web')];
      await session('twin', '-t', 'main');
      const second = await attach({ session: 'twin' });
      const areAt = (places) =>
        expect.poll(() => tmux('list-clients', '-F', '#{session_name}#{pane_id}'), PATIENT).toBe(places.join('\n'));
      await put(api, 'waiting');
      await put(web, 'failed');
      second.press(JUMP);
      await areAt(['main%0', `twin${api}`]);
      tab.press(PICKER);
      await tab.sees('2 ✗');
      tab.press('2');
      await areAt([`main${web}`, `twin${api}`]);
    }));
});

describe.runIf(needs('tmux'))("tmux's own lists", () => {
  test('mark sessions, windows and panes, and keep names as text', () =>
    withPlugin(
      async ({ window, split, session, put, tab }) => {
        const api = await window('-n', '#[bold]api');
        await put(await split(api), 'running');
        await put(await session('other', '-n', 'far'), 'failed');
        tab.press('\x02s');
        await tab.sees(/main: +● 2 windows \(attached\).*\n.*other: +✗ 1 windows/);
        tab.press('q');
        await tab.sees(gone('2 windows'));
        tab.press('\x02w');
        await tab.sees(/1: +● #\[bold\]api.*0: +✗ far/s);
        tab.press(KEYS.down + KEYS.right);
        await tab.sees(/0: bash\*.*\n.*1: +● bash/);
      },
      { terminal: { rows: 30 } },
    ));
});
