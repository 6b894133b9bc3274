import { join } from 'node:path';
import { createTracker } from '@dirigo/protocol';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { sleep } from '../../harness/until.ts';
import { NO_MARK } from './server.ts';
import { withPlugin } from './with-plugin.ts';

const SHOWN = '#{@dirigo_state} #{@dirigo_source} [#{@dirigo_reason}] [#{@dirigo_pid}]';

/** The commands with which a plugin of the first release sets a state. */
const firstRelease = (pane, state, pid) =>
  [
    ['-pq', '@dirigo_pid', pid],
    ['-pqF', '@dirigo_command', '#{pane_current_command}'],
    ['-pq', '@dirigo_source', 'codex'],
    ['-pq', '@dirigo_since', '1000'],
    ['-pq', '@dirigo_state', state],
    ['-pqu', '@dirigo_seen'],
  ]
    .flatMap(([flags, ...option]) => [';', 'set-option', flags, '-t', pane, ...option])
    .slice(1);

describe.runIf(needs('tmux'))('several sources in one tmux pane', () => {
  test.each([true, false])("a script's outcome and clear leave the agent's state alone (plugin: %s)", (plugin) =>
    withPlugin(async ({ window, agent, send, format, tmux, entry }) => {
      if (!plugin) await tmux('run-shell', `${entry} unload`);
      const pane = await window();
      const fifth = await agent(pane);
      await fifth.report('waiting question');
      const waiting = `waiting fifth [question] [${fifth.pid}]`;
      await send(pane, 'completed', 'make');
      await send(pane, 'clear', 'lint');
      await send(pane, 'clear', 'f.fth');
      expect(await format(pane, SHOWN)).toBe(waiting);
      await fifth.type('clear');
      await expect.poll(() => format(pane, SHOWN)).toBe('completed make [] []');
      await fifth.report('waiting question');
      await send(pane, 'clear', 'make');
      expect(await format(pane, SHOWN)).toBe(waiting);
      await fifth.report('clear');
      expect(await tmux('show-options', '-pt', pane)).toBe('');
    }),
  );

  test("with --pid a script's running ends with the script, and its outcome stays", () =>
    withPlugin(async ({ sandbox, window, send, format, tmux, tab }) => {
      const pane = await window('-n', 'api');
      const [build, lint] = [sandbox.work('build'), sandbox.work('lint')];
      const mark = (state, source) => `node ${DIRIGO} send ${state} --source ${source} --pid $$`;
      sandbox.write(
        join(sandbox.project, 'a'),
        `${mark('running', 'build')}; ${mark('waiting', 'build')}; ${build.command}`,
      );
      sandbox.write(
        join(sandbox.project, 'b'),
        `${mark('running', 'lint')}; ${mark('failed', 'lint')}; ${lint.command}`,
      );
      // In the background, so that the pane's command does not change when they end.
      await tmux('send-keys', '-t', pane, 'sh a & sh b &', 'Enter');
      await Promise.all([build.started(), lint.started()]);
      await tab.shows(/◆ 1:api/);
      for (const work of [build, lint]) work.finish();
      await tab.shows(/✗ 1:api/);
      await expect.poll(() => tmux('show-options', '-s'), { timeout: 5000 }).not.toMatch(/@dirigo_follows|_build /);
      expect(await format(pane, SHOWN)).toBe('failed lint [] []');
      const records = JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json'])).stdout);
      expect(records).toMatchObject([{ source: 'lint', state: 'failed' }]);
      for (const pid of ['0', '1; ls', '999999999']) {
        await expect(send(pane, 'running', 'make', '--pid', pid)).rejects.toThrow('a running process of yours');
      }
    }));

  test('the most urgent is shown, also when all report at once', () =>
    withPlugin(async ({ window, send, format, tab }) => {
      const pane = await window('-n', 'api');
      const marks = { waiting: '◆', running: '●', failed: '✗', completed: '✓', interrupted: '■' };
      await Promise.all(Object.keys(marks).map((state) => send(pane, state, `is-${state}`)));
      for (const [state, mark] of Object.entries(marks)) {
        expect(await format(pane, SHOWN)).toBe(`${state} is-${state} [] []`);
        await tab.shows(new RegExp(`${mark} 1:api`));
        await send(pane, 'clear', `is-${state}`);
      }
      await tab.shows(NO_MARK);
    }));

  test('a state that goes on keeps its start time', () =>
    withPlugin(async ({ send, format }) => {
      await send('%0', 'waiting', 'make');
      const since = await format('%0', '#{@dirigo_since}');
      expect(Math.abs(Number(since) - Date.now() / 1000)).toBeLessThan(30);
      await sleep(1100);
      await send('%0', 'waiting', 'make');
      expect(await format('%0', '#{@dirigo_since}')).toBe(since);
    }));

  test('an outcome that was seen hides no newer one, and does not come back', () =>
    withPlugin(async ({ window, send, tab }) => {
      await window('-n', 'web');
      await send('%0', 'failed', 'make');
      await tab.shows(/✗ 0:/);
      tab.press('\x021');
      await tab.shows(NO_MARK);
      await send('%0', 'completed', 'lint');
      await tab.shows(/✓ 0:/);
      await send('%0', 'clear', 'lint');
      await tab.shows(NO_MARK);
    }));

  test("a killed agent's mark makes room for the next source's, in tmux and outside it", () =>
    withPlugin(
      async ({ window, agent, send, format, attach, tab }) => {
        const pane = await window('-n', 'api');
        const fifth = await agent(pane);
        await fifth.report('waiting permission');
        await send(pane, 'failed', 'make');
        const late = await attach();
        const marksOf = ({ chunks }) => {
          const tracker = createTracker();
          for (const { data } of chunks) tracker.write(data);
          return tracker.mark?.state;
        };
        expect(late.states().sort()).toEqual(['failed', 'waiting']);
        fifth.kill();
        await tab.shows(/✗ 1:api/);
        expect(await format(pane, SHOWN)).toBe('failed make [] []');
        await expect.poll(() => [tab, late].map(marksOf), { timeout: 5000 }).toEqual(['failed', 'failed']);
      },
      { conf: ['set -g status-interval 1'] },
    ));

  test("a plugin of the first release is shown, survives a script's marks, and is cleared when it is killed", () =>
    withPlugin(
      async ({ window, agent, send, format, tmux, tab }) => {
        const pane = await window('-n', 'api');
        const { pid, kill } = await agent(pane);
        await tmux(...firstRelease(pane, 'running', pid));
        await tmux('set', '-s', `@dirigo_sent_${pane.slice(1)}`, 'old-set old-clear old-set old-clear');
        await tab.shows(/● 1:api/);
        await send(pane, 'waiting', 'make');
        await tab.shows(/◆ 1:api/);
        await send(pane, 'clear', 'make');
        expect(await format(pane, SHOWN)).toBe(`running codex [] [${pid}]`);
        await tmux(...firstRelease(pane, 'waiting', pid));
        await send(pane, 'completed', 'make');
        expect(await format(pane, SHOWN)).toBe(`waiting codex [] [${pid}]`);
        kill();
        await tab.shows(/✓ 1:api/, 5000);
        await expect
          .poll(() => tab.chunks.some(({ data }) => data.includes('old-clear')), { timeout: 5000 })
          .toBe(true);
      },
      { conf: ['set -g status-interval 1'] },
    ));
});
