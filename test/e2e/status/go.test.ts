import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { both, gone, KEYS, quote } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { startServer } from '../tmux/server.ts';
import { readerOf } from './reader.ts';
import { soon } from './soon.ts';
import { sender, startStandIn } from './stand-in.ts';

/** A tmux with no plugin, and one window for each of `states`, whose agent is named after its place in them. */
const withPanes = (states: string[], use) =>
  withSandbox(async (sandbox) => {
    const server = await startServer(sandbox, []);
    const TMUX = `${join(sandbox.root, 'tmux')},0,0`;
    const agents = [];
    for (const [index, state] of states.entries()) {
      const pane = await server.window(`echo the screen of a${index}; cat`);
      await server.tmux('select-pane', '-t', pane, '-T', `✳ task ${'xyzw'[index]}`);
      const agent = await startStandIn(sandbox, `a${index}`, { env: { TMUX }, pane, cwd: '/shop', inTab: true });
      await agent.report(state);
      agents.push({ ...agent, pane });
    }
    const clients = async (format = '#{pane_id}') => (await server.tmux('list-clients', '-F', format)).split('\n');
    const inTmux = (...args) => sandbox.exec(['node', DIRIGO, ...args], { env: { ...sandbox.env, TMUX } });
    await use({ sandbox, ...server, ...readerOf(sandbox), agents, clients, inTmux, TMUX });
  });

describe('jump', () => {
  test('says so when nobody waits, when an id is unknown, and where to look when it cannot go there', () =>
    withSandbox(async (sandbox) => {
      const { refusal, lists, status } = readerOf(sandbox);
      expect(await refusal('jump')).toBe('dirigo: No agent is waiting');
      expect(await refusal('jump', 'x\x1b')).toContain('no agent has the id "x?"');
      const tab = sandbox.openTab({ env: { TERM_PROGRAM: 'Hyper' } });
      tab.run([
        'node',
        DIRIGO,
        'run',
        '--',
        'sh',
        '-c',
        `printf '\\033]2;⠋ Fix it\\007\\033]7501;state=done\\007'; cat`,
      ]);
      await lists(1);
      await soon(status).toMatchObject([{ state: 'completed', name: 'Fix it' }]);
      const device = processes.get(tab.pty.pid).tty.replace('/dev/', '');
      expect(await refusal('jump')).toContain(`is in the tab "Fix it", in Hyper ${device}.`);
      expect((await status())[0].seen).toBe(undefined);
    }));

  test.runIf(needs('tmux'))(
    'goes round the waiting agents and then the new outcomes, which are then seen, and types nothing',
    () =>
      withPanes(
        ['completed', 'waiting', 'running', 'waiting'],
        async ({ attach, agents, clients, inTmux, dirigo, tmux }) => {
          await attach();
          const [client] = await clients('#{client_name}');
          for (const index of [1, 3, 0, 1, 3, 1]) {
            await inTmux('jump', '--client', client);
            expect(await clients()).toEqual([agents[index].pane]);
          }
          expect(await dirigo('status', '--short')).toBe('◆2 ●1\n');
          expect(await tmux('capture-pane', '-pt', agents[1].pane)).toMatch(/^the screen of a1\n*$/);
        },
      ),
  );

  test.runIf(needs('tmux'))('from outside selects the pane, and says what it could not do', () =>
    withPanes(['failed', 'waiting'], async ({ sandbox, tmux, attach, agents, clients, refusal, format }) => {
      expect(await refusal('jump')).toMatch(/a1 is in the tab "task y", in main:2\. .* Run "tmux attach"/);
      expect(await format('main:', '#{pane_id}')).toBe(agents[1].pane);
      await tmux('set', '-g', 'focus-events', 'on');
      const tab = await attach({ env: { TERM_PROGRAM: 'Hyper' } });
      expect((await sandbox.exec(['node', DIRIGO, 'jump'])).stderr).toContain('tmux now shows it in Hyper');
      expect(await clients()).toEqual([agents[0].pane]);
      tab.press('\x1b[O');
      await soon(() => clients('#{client_flags}')).toEqual([expect.not.stringContaining('focused')]);
      expect(await refusal('jump')).toContain('tmux now shows it in Hyper');
    }),
  );

  test.runIf(needs('screen'))('selects a window of GNU screen', () =>
    withSandbox(async (sandbox) => {
      sandbox.env.SCREENDIR = join(sandbox.root, 'screens');
      const { lists, dirigo } = readerOf(sandbox);
      const tab = sandbox.openTab();
      tab.run(['screen', '-S', 'work', ...sender('one', 'failed')]);
      await tab.sees('the screen of one');
      await lists(1);
      await sandbox.exec(['screen', '-S', 'work', '-X', 'screen', 'sh']);
      await tab.sees(gone('the screen of one'));
      tab.press(`node ${quote(DIRIGO)} jump\r`);
      await tab.sees('the screen of one');
      await soon(() => dirigo('status', '--short')).toBe('');
    }),
  );

  test.each([
    ['iTerm2', { ITERM_SESSION_ID: 'w0t1p0:X' }, 'osascript', 'tab', /com\.googlecode\.iterm2.*\n-- \n?TTY\n$/s],
    ['Terminal', { TERM_PROGRAM: 'Apple_Terminal' }, 'osascript', 'tab', /com\.apple\.Terminal.*\n-- \n?TTY\n$/s],
    ['Ghostty', { TERM_PROGRAM: 'ghostty' }, 'osascript', 'tab', /com\.mitchellh\.ghostty.*\n-- \n?TTY\n$/s],
    [
      'WezTerm',
      { WEZTERM_PANE: '4' },
      'wezterm',
      '[{"pane_id":4,"title":"","tty_name":"TTY"}]',
      /activate-pane \n--pane-id \n4/,
    ],
  ])('asks %s for the tab by its device, here of a stand-in for its program', (name, env, program, answer, asked) =>
    withSandbox(async (sandbox) => {
      const { dirigo, lists } = readerOf(sandbox);
      const tab = sandbox.openTab({ env });
      tab.run(sender('one', 'waiting'));
      await lists(1);
      const [{ tty }, file] = [processes.get(tab.pty.pid), join(sandbox.root, 'asked')];
      const script = `#!/bin/sh\nprintf '%s \\n' "$@" >${file}; echo '${answer.replace('TTY', tty)}'\n`;
      sandbox.write(join(sandbox.bin, program), script, 0o755);
      expect(await dirigo('status')).toMatch(new RegExp(`  ${name} \\S+\n`));
      await dirigo('jump');
      expect((await sandbox.exec(['cat', file])).stdout.replace(`${tty} `, 'TTY')).toMatch(asked);
    }),
  );
});

describe.runIf(needs('tmux'))('pick', () => {
  test('is live, previews the chosen pane, keeps its choice as the order changes, searches, and closes', () =>
    withPanes(['waiting', 'running', 'clear'], async ({ sandbox, agents }) => {
      const tab = sandbox.openTab({ cols: 80, rows: 20 });
      const ended = tab.run(['node', DIRIGO, 'pick']);
      await tab.sees(
        /> 1 ◆ waiting .* task x .*\n {2}2 ● running .* task y .*\n {2}3 +idle .* task z .*\n─+\nthe screen of a0/,
      );
      tab.press('j');
      await tab.sees(both(/> 2 .* a1/, 'the screen of a1'));
      await agents[0].report('completed');
      await tab.sees(/> 1 ● running .* a1 .*\n {2}2 ✓ completed/);
      tab.press(`${KEYS.down}${KEYS.down}k`);
      await tab.sees(/> 2 ✓/);
      tab.press('/TASK z');
      await tab.sees(/: TASK z\n.*STATE.*\n> +idle .*\n─+\nthe screen of a2/);
      tab.press('q1');
      await tab.sees(/: TASK zq1\n +No agent matches/);
      tab.press(KEYS.escape);
      await tab.sees(/3 +idle/);
      tab.press('q');
      await tab.sees(ended);
      expect([ended.exec(tab.screen())[1], tab.terminal.buffer.active.type]).toEqual(['0', 'normal']);
      for (const key of [KEYS.escape, KEYS.ctrlC]) {
        const again = tab.run(['node', DIRIGO, 'pick']);
        await tab.sees('STATE');
        tab.press(key);
        await tab.sees(again);
      }
    }));

  test('in a popup, a number or Enter moves only that terminal, which stays in its own session of a group', () =>
    withPanes(['waiting', 'failed'], async ({ tmux, attach, agents, clients, dirigo }) => {
      await tmux('new-session', '-d', '-t', 'main', '-s', 'twin');
      const tabs = [await attach({ rows: 24 }), await attach({ session: 'twin', rows: 24 })];
      const names = await clients('#{client_name}');
      const places = () => clients('#{session_name} #{pane_id}');
      for (const [index, keys] of ['2', KEYS.enter].entries()) {
        const popup = tmux(
          'display-popup',
          '-c',
          names[index],
          '-E',
          '-w',
          '90%',
          `node ${quote(DIRIGO)} pick --client ${names[index]}`,
        );
        await tabs[index].sees('task x');
        tabs[index].press(keys);
        await popup;
        await until(async () => (await places())[index].endsWith(agents[1 - index].pane), 'the terminal has moved');
        expect(await places()).toEqual([`main ${agents[1].pane}`, `twin ${index ? agents[0].pane : '%0'}`]);
      }
      expect(await dirigo('status', '--short')).toBe('◆1\n');
    }));

  test('in a popup, what it cannot do is said in the status line, as text', () =>
    withPanes([], async ({ sandbox, tmux, attach, clients }) => {
      await (await startStandIn(sandbox, 'far', { cwd: '/#{pid}%d' })).report('waiting');
      const tab = await attach({ rows: 24 });
      const [name] = await clients('#{client_name}');
      const popup = tmux('display-popup', '-c', name, '-E', `node ${quote(DIRIGO)} pick --client ${name}`).catch(
        () => {},
      );
      await tab.sees('waiting');
      tab.press('1');
      await popup;
      await tab.sees('far has no terminal. It works in /#{pid}%d.');
    }));
});
