import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statusFolder } from '@dirigo/reporter/node';
import { describe, expect, test } from 'vitest';

import { isLinux, needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { gone, KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { startServer } from '../tmux/server.ts';
import { FOCUS } from '../tmux/with-plugin.ts';
import { addNotifier, readerOf } from './reader.ts';
import { soon } from './soon.ts';
import { startStandIn } from './stand-in.ts';

/** Gives `use` an agent that is in `state`, and a command that has started to watch it. */
const withWatcher = (state: string, args: string[], use) =>
  withSandbox(async (sandbox) => {
    const agent = await startStandIn(sandbox, 'one');
    await agent.report(state);
    const command = readerOf(sandbox).start(...args);
    await command.isWatching();
    await use({ sandbox, agent, ...command });
  });

describe('watch', () => {
  test('--json gives the present records, then every change however fast they come, until the pipe closes', () =>
    withWatcher('completed', ['watch', '--json'], async ({ agent, child, statesOf, records, exited, errors }) => {
      const states = ['running', 'waiting', 'running', 'completed'];
      child.kill('SIGSTOP');
      await agent.report(...states);
      child.kill('SIGCONT');
      await soon(statesOf).toEqual(['completed', ...states]);
      await agent.report('clear');
      await soon(() => records().at(-1)).toMatchObject({ id: records()[0].id, state: null });
      child.stdout.destroy();
      await agent.report('running');
      expect([await exited, errors]).toEqual([0, []]);
    }));

  test('goes on after the folder is deleted', () =>
    withWatcher('running', ['watch', '--json'], async ({ sandbox, agent, statesOf }) => {
      rmSync(statusFolder(sandbox.env), { recursive: true });
      await soon(statesOf).toEqual(['running', null]);
      await agent.report('clear', 'waiting');
      await soon(statesOf).toEqual(['running', null, 'waiting']);
    }));

  test('gives a pipe one line for each change that the filters choose', () =>
    withWatcher('running', ['watch', '--state', 'failed'], async ({ sandbox, agent, lines }) => {
      await agent.report('waiting', 'failed auth');
      await soon(() => lines).toEqual([expect.stringMatching(`^\\S+Z\tfailed\tauth\tone\t${sandbox.project}\t-$`)]);
    }));

  test('--exec runs in order for each change, although it is slow and fails, and names stay text', () => {
    const script =
      'sleep 0.2; printf "%s\\n" "$DIRIGO_SOURCE|$DIRIGO_STATE|$DIRIGO_REASON|$DIRIGO_CWD|$DIRIGO_PANE"; exit 3';
    return withWatcher('running', ['watch', '--exec', script], async ({ sandbox, lines, errors }) => {
      const cwd = `/$(echo a) \`echo b\` '"; *`;
      const agent = await startStandIn(sandbox, 'two', { cwd, pane: '%7' });
      await agent.report('running', 'waiting plan', 'failed');
      await soon(() => lines.length).toBeGreaterThan(0);
      await agent.report('clear');
      await soon(() => errors).toEqual(
        Array(4).fill(`dirigo: the command for two-${agent.pid} ended with exit code 3`),
      );
      expect(lines).toEqual(['running|', 'waiting|plan', 'failed|', '|'].map((fields) => `two|${fields}|${cwd}|%7`));
    });
  });

  test('draws a live table that fits the terminal, and gives the screen back', () =>
    withSandbox(async (sandbox) => {
      const tab = sandbox.openTab({ cols: 50, rows: 4 });
      const ended = tab.run(['node', DIRIGO, 'watch']);
      await tab.sees('No agent');
      const agents = [];
      for (const name of ['a', 'b', 'c', 'd']) {
        agents.push(await startStandIn(sandbox, name, { cwd: `/${'long/'.repeat(20)}${name}`, pane: '%1' }));
        await agents.at(-1).report('running');
      }
      await agents[3].report('waiting');
      await tab.sees(/^ {2}STATE.*\n◆ waiting .* d +%1\n● running +[1-9]\d*[sm] .*\n {2}and 2 more$/);
      await agents[3].kill();
      await tab.sees(/^.*(\n● running.*){3}$/);
      tab.press('\x1a');
      await tab.sees(gone('STATE'));
      tab.press('fg\r');
      await tab.sees('STATE');
      tab.press(KEYS.ctrlC);
      await tab.sees(ended);
      expect(tab.terminal.buffer.active.type).toBe('normal');
    }));
});

describe('watch --notify', () => {
  test('says so if the notifier is missing', () =>
    withSandbox(({ exec, env, bin }) =>
      expect(exec(['node', DIRIGO, 'watch', '--notify'], { env: { ...env, PATH: bin } })).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/--notify needs \S+, which is not on the PATH/),
      }),
    ));

  test.runIf(needs('tmux'))('raises one for a wait or an outcome, and none for an interrupt or a pane in view', () =>
    withSandbox(async (sandbox) => {
      const file = addNotifier(sandbox);
      const { attach, tmux, window } = await startServer(sandbox, ['set -g focus-events on']);
      await tmux('rename-window', 'near');
      const tab = await attach();
      const env = { TMUX: `${join(sandbox.root, 'tmux')},0,0` };
      const near = await startStandIn(sandbox, 'a', { env, pane: '%0', cwd: '/x' });
      const far = await startStandIn(sandbox, 'b', { env, pane: await window('-n', '設定'), cwd: '/y' });
      await far.report('failed');
      await readerOf(sandbox).start('watch', '--notify').isWatching();
      await near.report('waiting');
      await far.report('waiting permission', 'waiting question', 'interrupted', 'running', 'completed');
      const raised = () => readFileSync(file, 'utf8');
      const first = 'b is waiting in main:1 設定 | /y\nb completed in main:1 設定 | /y\n';
      await soon(raised).toBe(first);
      tab.press(FOCUS.out);
      await until(async () => !(await tmux('list-clients')).includes('focused'), 'tmux knows of the focus');
      await near.report('failed');
      await soon(raised).toBe(`${first}a failed in main:0 near | /x\n`);
    }),
  );
});

describe('wait', () => {
  test('gives a present state at once', () =>
    withWatcher('completed', ['wait', '--timeout', '0'], async ({ exited, statesOf }) => {
      expect([await exited, statesOf()]).toEqual([0, ['completed']]);
    }));

  test("--next passes over the last turn's outcome and other agents, and gives the first that is wanted", () =>
    withWatcher('completed', ['wait', '--next', '--source', 'one'], async ({ sandbox, agent, exited, statesOf }) => {
      await (await startStandIn(sandbox, 'two')).report('failed', 'clear');
      await agent.report('running', 'waiting', 'running', 'completed');
      expect([await exited, statesOf()]).toEqual([0, ['waiting']]);
    }));

  test('exits with 124 at the timeout', () =>
    withWatcher('waiting', ['wait', '--state', 'completed', '--timeout', '0.2'], async ({ exited, lines }) => {
      expect([await exited, lines]).toEqual([124, []]);
    }));

  test('--all prints each agent as it first was in a wanted state', () =>
    withWatcher('running', ['wait', '--all'], async ({ sandbox, agent, exited, records }) => {
      const other = await startStandIn(sandbox, 'two');
      await other.report('running');
      await agent.report('failed', 'running');
      await other.report('completed');
      expect([await exited, records()]).toMatchObject([0, [{ state: 'failed' }, { state: 'completed' }]]);
    }));

  test('exits with 1 when the agent that it matched is killed', () =>
    withWatcher('running', ['wait'], async ({ agent, exited, lines }) => {
      await agent.kill();
      expect([await exited, lines]).toEqual([1, []]);
    }));

  test('--pid exits with 1 when that process ends without ever reporting', () =>
    withSandbox(async (sandbox) => {
      const silent = spawn('cat', { env: sandbox.env });
      const { exited, isWatching } = readerOf(sandbox).start('wait', '--pid', `${silent.pid}`);
      await isWatching();
      silent.stdin.end();
      expect(await exited).toBe(1);
    }));

  test.runIf(isLinux())('does not call an agent gone whose record could not be written', () =>
    withWatcher('running', ['wait'], async ({ sandbox, agent, exited, statesOf }) => {
      const watch = readerOf(sandbox).start('watch', '--json');
      await watch.isWatching();
      symlinkSync('/dev/full', join(statusFolder(sandbox.env), `${process.pid}.tmp`));
      await agent.report('waiting');
      await soon(watch.statesOf).toEqual(['running', null]);
      expect(await readerOf(sandbox).status()).toEqual([]);
      await agent.report('running', 'completed');
      expect([await exited, statesOf()]).toEqual([0, [expect.stringMatching(/waiting|completed/)]]);
    }),
  );

  test('--next passes over an outcome from before the clock was set back', () =>
    withSandbox(async (sandbox) => {
      await (await startStandIn(sandbox, 'one')).report('completed');
      const [file] = readdirSync(statusFolder(sandbox.env)).map((name) => join(statusFolder(sandbox.env), name));
      writeFileSync(file, readFileSync(file, 'utf8').replace(/(?<="since":)\d+/, `${Date.now() + 3_600_000}`));
      const { exited, lines } = readerOf(sandbox).start('wait', '--next', '--timeout', '0');
      expect([await exited, lines]).toEqual([124, []]);
    }));
});
