import { join } from 'node:path';
import { createTracker } from '@dirigo/protocol';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { NO_MARK } from './server.ts';
import { PATIENT, withPlugin } from './with-plugin.ts';

const SHOWN = '#{@dirigo_state} #{@dirigo_source} [#{@dirigo_reason}] [#{@dirigo_pid}]';

describe.runIf(needs('tmux'))('several sources in one tmux pane', () => {
  test("a script's outcome and clear leave the agent's state alone, with no plugin", () =>
    withPlugin(async ({ window, agent, send, format, tmux, entry }) => {
      await tmux('run-shell', `${entry} unload`);
      const pane = await window();
      const fifth = await agent(pane);
      await fifth.report('waiting question');
      const waiting = `waiting fifth [question] [${fifth.pid}]`;
      await send(pane, 'completed', 'make');
      await send(pane, 'clear', 'lint');
      await send(pane, 'clear', 'f.fth');
      expect(await format(pane, SHOWN)).toBe(waiting);
      await fifth.type('clear');
      await expect.poll(() => format(pane, SHOWN), PATIENT).toBe('completed make [] []');
      await fifth.report('waiting question');
      await send(pane, 'clear', 'make');
      expect(await format(pane, SHOWN)).toBe(waiting);
      await fifth.report('clear');
      expect(await tmux('show-options', '-pt', pane)).toBe('');
    }));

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
      await expect.poll(() => tmux('show-options', '-s'), PATIENT).not.toMatch(/_build /);
      expect(await format(pane, SHOWN)).toBe('failed lint [] []');
      const records = JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json'])).stdout);
      expect(records).toMatchObject([{ source: 'lint', state: 'failed' }]);
      for (const pid of ['0', '1; ls', '999999999']) {
        await expect(send(pane, 'running', 'make', '--pid', pid)).rejects.toThrow('a running process of yours');
      }
    }));

  test('the most urgent is shown, also when all report at once', () =>
    withPlugin(async ({ window, put, format, tab }) => {
      const pane = await window('-n', 'api');
      const marks = { waiting: '◆', running: '●', failed: '✗', completed: '✓', interrupted: '■' };
      await Promise.all(Object.keys(marks).map((state) => put(pane, state, { source: `is-${state}` })));
      for (const [state, mark] of Object.entries(marks)) {
        expect(await format(pane, SHOWN)).toBe(`${state} is-${state} [] []`);
        await tab.shows(new RegExp(`${mark} 1:api`));
        await put(pane, undefined, { source: `is-${state}` });
      }
      await tab.shows(NO_MARK);
    }));

  test('an outcome that was seen hides no newer one, and does not come back', () =>
    withPlugin(async ({ window, put, tab }) => {
      await window('-n', 'web');
      await put('%0', 'failed', { source: 'make' });
      await tab.shows(/✗ 0:/);
      tab.press('\x021');
      await tab.shows(NO_MARK);
      await put('%0', 'completed', { source: 'lint' });
      await tab.shows(/✓ 0:/);
      await put('%0', undefined, { source: 'lint' });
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
        await expect.poll(() => late.states().sort(), PATIENT).toEqual(['failed', 'waiting']);
        fifth.kill();
        await tab.shows(/✗ 1:api/);
        expect(await format(pane, SHOWN)).toBe('failed make [] []');
        await expect.poll(() => [tab, late].map(marksOf), PATIENT).toEqual(['failed', 'failed']);
      },
      { conf: ['set -g status-interval 1'] },
    ));
});
