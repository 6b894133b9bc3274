import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { startServer } from '../tmux/server.ts';
import { DESKTOP_PROGRAMS, startDesktop } from './desktop.ts';
import { readerOf } from './reader.ts';
import { soon } from './soon.ts';
import { sender, startStandIn } from './stand-in.ts';

describe.runIf(needs(...DESKTOP_PROGRAMS, 'xterm', 'kitty', 'tmux', 'screen'))('on an X11 desktop', () => {
  test('jump raises an xterm, and the one around a tmux pane or a screen window', () =>
    withSandbox(async (sandbox) => {
      const { dirigo, lists, status } = readerOf(sandbox);
      const { active, ask, open } = await startDesktop(sandbox);
      const { tmux, window } = await startServer(sandbox, []);
      const pane = await window(sender('in-tmux', 'waiting').map(quote).join(' '));
      const windows = {
        'in-xterm': await open(['xterm', '-e', ...sender('in-xterm', 'waiting', '✳ Fix the login')]),
        'in-tmux': await open(['xterm', '-e', 'tmux', '-S', `${sandbox.root}/tmux`, 'attach']),
        'in-screen': await open(['xterm', '-e', 'screen', '-S', 'work', ...sender('in-screen', 'waiting')], {
          SCREENDIR: `${sandbox.root}/screens`,
        }),
      };
      await lists(3);
      await open(['xterm']);
      expect(await status('--source', 'in-xterm')).toMatchObject([{ name: 'Fix the login' }]);
      expect(await dirigo('status')).toMatch(/in-screen .* screen work:0\n/);
      for (const [source, wanted] of Object.entries(windows)) {
        await dirigo('jump', '--source', source);
        await soon(active).toBe(wanted);
      }
      expect(await tmux('list-clients', '-F', '#{pane_id}')).toBe(pane);
      expect(await ask('xdotool', 'getactivewindow')).toBe(windows['in-screen']);
    }));

  test("a terminal that was started from kitty is not taken for kitty's tab, and a kitty with no remote control says so", () =>
    withSandbox(async (sandbox) => {
      const { dirigo, lists, refusal } = readerOf(sandbox);
      const { active, ask, open, openKitty } = await startDesktop(sandbox);
      const session = `${sandbox.root}/session`;
      const inner = ['xterm', '-name', 'inner', '-e', ...sender('inner', 'failed')];
      sandbox.write(`${sandbox.root}/one`, sender('tabbed', 'waiting').map(quote).join(' '));
      sandbox.write(`${sandbox.root}/two`, inner.map(quote).join(' '));
      sandbox.write(session, `launch sh ${sandbox.root}/one\nnew_tab\nlaunch sh ${sandbox.root}/two\n`);
      await openKitty(['--session', session], { remote: false });
      await lists(2);
      await open(['xterm']);
      await dirigo('jump', '--source', 'inner');
      await soon(active).toBe(await ask('xdotool', 'search', '--classname', 'inner'));
      expect(await refusal('jump')).toMatch(/^dirigo: tabbed is in kitty 1\. .* "allow_remote_control socket-only"/);
      await soon(() => ask('xdotool', 'getactivewindow', 'getwindowname')).not.toBe('inner');
    }));

  test('a notification keeps names as text, and is withdrawn once it is old news or the watcher ends', () =>
    withSandbox(async (sandbox) => {
      const { dirigo, start } = readerOf(sandbox);
      const { notifications, shownCount } = await startDesktop(sandbox);
      const watch = start('watch', '--notify');
      await watch.isWatching();
      const agent = await startStandIn(sandbox, 'one', { cwd: '/<b>&\\n' });
      await agent.report('waiting');
      await soon(notifications).toEqual(['one is waiting | /&lt;b&gt;&amp;\\n']);
      const steps = [() => agent.report('running'), () => agent.report('failed'), () => dirigo('seen')];
      steps.push(
        () => agent.report('completed'),
        async () => void watch.child.kill(),
      );
      await soon(shownCount).toBe(1);
      for (const [index, step] of steps.entries()) {
        await step();
        await soon(shownCount).toBe(index % 2);
      }
      expect([await watch.exited, watch.errors]).toEqual(['SIGTERM', []]);
    }));
});
