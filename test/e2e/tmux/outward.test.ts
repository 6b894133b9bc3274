import { createTracker } from '@dirigo/protocol';
import { parseSent } from '@dirigo/reporter';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';
import { startAgent } from './agent.ts';
import { copyPlugin, lineFor, startServer } from './server.ts';
import { PATIENT } from './with-plugin.ts';

const SILENT = { env: { LC_DIRIGO_ACTIVITY: undefined } };

const withServer = (use, { plugin = true, conf = [], env = {} } = {}) =>
  withSandbox(async (sandbox) => {
    const server = await startServer(sandbox, plugin ? [...conf, lineFor(copyPlugin(sandbox))] : conf, env);
    /** A terminal that attaches before the agent has noted its state gets that from the agent, and not the plugin. */
    const isStored = (state) =>
      until(
        async () => parseSent(await server.tmux('show', '-s'))[0]?.sent.activity.state === state,
        `${state} was noted`,
      );
    await use({ ...server, isStored, agent: (pane, prefix) => startAgent(sandbox, server, pane, prefix) });
  });

const bytes = (tab) => tab.chunks.map(({ data }) => data).join('');
const gets = (tab, ...states) => expect.poll(tab.states, PATIENT).toEqual(states);
const getsStatus = (tab, state) => until(() => bytes(tab).includes(`]7501;state=${state}:id=dirigo/fifth/`), state);

describe.runIf(needs('tmux'))('the terminal outside tmux', () => {
  test('gets each packet of a hidden pane once, with its id, with no plugin and no passthrough', () =>
    withServer(
      async ({ attach, window, agent }) => {
        const [tab, pane] = [await attach(), await window()];
        const fifth = await agent(pane);
        await fifth.report('running');
        await fifth.report('completed');
        await fifth.type('exit');
        await gets(tab, 'running', 'completed', 'cleared');
        expect(tab.packets.map(({ id }) => id)).toEqual([pane, pane, pane]);
      },
      { plugin: false, env: { LC_DIRIGO_ACTIVITY: '' } },
    ));

  test.each([true, false])('gets no packet by a stale variable, beside one that asked (plugin: %s)', (plugin) =>
    withServer(
      async ({ attach, agent }) => {
        const [silent, asking] = [await attach(SILENT), await attach()];
        await (await agent('%0')).report('waiting');
        await gets(asking, 'waiting');
        await getsStatus(silent, 'blocked');
        expect(bytes(silent)).not.toContain('dirigo.activity');
      },
      { plugin, conf: ['set -gq allow-passthrough on'] },
    ),
  );

  test('is cleared on detaching, and brought up to date on attaching if it asked', () =>
    withServer(async ({ attach, window, agent, isStored }) => {
      const first = await attach();
      const fifth = await agent(await window());
      await fifth.report('running');
      await gets(first, 'running');
      first.press('\x02d');
      await gets(first, 'running', 'cleared');
      await fifth.report('waiting');
      await isStored('waiting');
      const [silent, second] = [await attach(SILENT), await attach()];
      await gets(second, 'waiting');
      await getsStatus(silent, 'blocked');
      expect([first.states(), silent.states()]).toEqual([['running', 'cleared'], []]);
    }));

  test.each([{ VTE_VERSION: '5202' }, { TERM: 'linux' }])('gets no OSC 7501 if it would print that: %j', (env) =>
    withServer(async ({ attach, agent, isStored }) => {
      const fifth = await agent('%0');
      await fifth.report('running');
      await isStored('running');
      const tab = await attach({ env });
      await gets(tab, 'running');
      await fifth.report('waiting');
      await gets(tab, 'running', 'waiting');
      tab.press('\x02d');
      await gets(tab, 'running', 'waiting', 'cleared');
      expect(bytes(tab)).not.toContain(']7501;');
    }),
  );

  test('shows the marks of its own session only, and follows a switch', () =>
    withServer(async ({ attach, session, agent, tmux }) => {
      const tab = await attach();
      await (await agent(await session('other'))).report('failed');
      await (await agent('%0')).report('running');
      await gets(tab, 'running');
      await tmux('switch-client', '-t', 'other');
      await gets(tab, 'running', 'cleared', 'failed');
    }));

  test.each([
    ['a window', (pane) => ['move-window', '-d', '-s', pane, '-t', 'other:']],
    ['a pane', (pane) => ['join-pane', '-d', '-s', pane, '-t', 'other:']],
    ['a swapped pane', (pane) => ['swap-pane', '-d', '-s', pane, '-t', 'other:']],
    ['a swapped window', (pane) => ['swap-window', '-d', '-s', pane, '-t', 'other:0']],
  ])('follows %s that moves to another session', (_, move) =>
    withServer(async ({ attach, session, window, agent, tmux }) => {
      const pane = await window();
      await session('other');
      await session('third');
      const [from, to, third] = [
        await attach(),
        await attach({ session: 'other' }),
        await attach({ session: 'third' }),
      ];
      const fifth = await agent(pane);
      await fifth.report('waiting');
      await gets(from, 'waiting');
      await tmux(...move(pane));
      await gets(from, 'waiting', 'cleared');
      await gets(to, 'waiting');
      await fifth.report('running');
      await gets(to, 'waiting', 'running');
      expect([from.states().at(-1), third.states()]).toEqual(['cleared', []]);
    }),
  );

  test('is cleared when the last window of its session moves away', () =>
    withServer(async ({ attach, session, agent, tmux }) => {
      await session('other');
      const tab = await attach();
      await (await agent('%0')).report('waiting');
      await gets(tab, 'waiting');
      await tmux('move-window', '-d', '-s', '%0', '-t', 'other:');
      await gets(tab, 'waiting', 'cleared');
    }));

  test('gets a window that is linked into its session, and loses it when it is unlinked', () =>
    withServer(async ({ attach, session, agent, tmux }) => {
      await session('other');
      const [home, tab] = [await attach(), await attach({ session: 'other' })];
      await (await agent('%0')).report('waiting');
      await gets(home, 'waiting');
      await tmux('link-window', '-d', '-s', '%0', '-t', 'other:5');
      await gets(tab, 'waiting');
      await tmux('unlink-window', '-t', 'other:5');
      await gets(tab, 'waiting', 'cleared');
      expect(home.states()).toEqual(['waiting']);
    }));

  test('is cleared by an agent whose pane has closed', () =>
    withServer(
      async ({ attach, window, agent, tmux }) => {
        const [tab, pane] = [await attach(), await window()];
        await (await agent(pane)).report('running');
        await gets(tab, 'running');
        await tmux('kill-pane', '-t', pane);
        await gets(tab, 'running', 'cleared');
      },
      { plugin: false },
    ));

  test('is cleared when a killed agent takes its pane with it', () =>
    withServer(async ({ attach, split, agent, tmux }) => {
      const [tab, pane] = [await attach(), await split('%0')];
      const fifth = await agent(pane, 'exec');
      await fifth.report('running');
      await gets(tab, 'running');
      fifth.kill();
      await gets(tab, 'running', 'cleared');
      expect(await tmux('show-options', '-s')).not.toContain('@dirigo_sent');
    }));

  test('ends on the latest state after it has stopped reading for a while, and holds up no other', () =>
    withServer(async ({ attach, agent, tmux }) => {
      const [stalled, other] = [await attach(), await attach()];
      const [tty] = (await tmux('list-clients', '-F', '#{client_tty}')).split('\n');
      const fifth = await agent('%0');
      stalled.pty.pause();
      await tmux('run-shell', '-b', `head -c 1000000 /dev/zero >${tty}`);
      for (const state of ['running', 'waiting', 'running', 'failed']) await fifth.report(state);
      await gets(other, 'running', 'waiting', 'running', 'failed');
      expect(stalled.states()).toEqual([]);
      stalled.pty.resume();
      await until(() => stalled.states().at(-1) === 'failed', 'the latest state');
      const tracker = createTracker();
      tracker.write(bytes(stalled));
      expect(tracker.mark.state).toBe('failed');
    }));

  test('gets what DIRIGO_OUTPUTS names through passthrough', () =>
    withServer(
      async ({ attach, agent }) => {
        const tab = await attach(SILENT);
        await (await agent('%0')).type('running');
        await gets(tab, 'running');
      },
      { plugin: false, conf: ['set -gq allow-passthrough on'], env: { DIRIGO_OUTPUTS: 'packet' } },
    ));
});
