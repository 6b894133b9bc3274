import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';
import { until } from '../../harness/until.ts';

export const DESKTOP_PROGRAMS = ['Xvfb', 'openbox', 'xdotool', 'dbus-daemon', 'dunst', 'notify-send'];

/** An X server, a window manager, a session bus and a notification daemon of the sandbox's own. It ends them. */
export async function startDesktop(sandbox: Sandbox) {
  const { env, root, exec } = sandbox;
  const start = ([program, ...args]: string[], more = {}) =>
    spawn(program, args, {
      env: { ...env, ...more },
      cwd: sandbox.project,
      detached: true,
      stdio: ['ignore', 'pipe', 'ignore'],
    });
  const firstLine = async (command: string[]) => (await once(createInterface(start(command).stdout), 'line'))[0];
  /** What a command printed, or nothing if it failed. */
  const ask = async (...command: string[]) => (await exec(command).catch(() => undefined))?.stdout.trim() ?? '';

  const runtime = join(root, 'runtime');
  mkdirSync(runtime, { mode: 0o700 });
  env.DISPLAY = `:${await firstLine(['Xvfb', '-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', '1280x800x24'])}`;
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine([
    'dbus-daemon',
    '--session',
    '--print-address',
    `--address=unix:dir=${runtime}`,
  ]);
  start(['openbox']);
  sandbox.write(
    join(root, 'dunstrc'),
    '[global]\nmouse_left_click = do_action, close_current\n[urgency_normal]\ntimeout = 0\n',
  );
  let printed = '';
  // dunst prints each notification. Without a terminal it would hold that back in a buffer.
  start(['stdbuf', '-oL', 'dunst', '-print', '-config', join(root, 'dunstrc')]).stdout.on('data', (text) => {
    printed += text;
  });
  await until(() => ask('xdotool', 'get_num_desktops'), 'the window manager runs');
  const owner = [
    '--dest=org.freedesktop.DBus',
    '/',
    'org.freedesktop.DBus.GetNameOwner',
    'string:org.freedesktop.Notifications',
  ];
  await until(() => ask('dbus-send', '--print-reply', ...owner), 'the notification daemon runs');

  const active = () => ask('xdotool', 'getactivewindow');
  /** Starts a program, and gives its window once that has the focus. */
  async function open(command: string[], more = {}) {
    const before = await active();
    start(command, more);
    return until(
      async () => [await active()].find((window) => window !== before),
      `${command[0]} has the focus`,
      60_000,
    );
  }

  return {
    ask,
    active,
    open,
    /** The title and body of each notification so far. */
    notifications: () =>
      [...printed.matchAll(/summary: '(.*)'\n\s*body: '(.*)'/g)].map(([, ...texts]) => texts.join(' | ')),
    shownCount: async () => Number(await ask('dunstctl', 'count', 'displayed')),
    /** Clicks the first notification with the mouse. */
    async click() {
      const window = await until(
        () => ask('xdotool', 'search', '--onlyvisible', '--class', 'Dunst'),
        'a notification shows',
      );
      await exec(['xdotool', 'mousemove', '--window', window, '40', '15', 'click', '1']);
    },
    /** A kitty with remote control, as the manual has it. `first` runs in its first tab. */
    async openKitty(first = ['sh'], { remote = true } = {}) {
      const settings = /`(allow_remote_control.*?)` and `(listen_on.*?)`/.exec(
        readFileSync(join(ROOT, 'docs/status.md'), 'utf8'),
      );
      sandbox.write(join(sandbox.home, '.config/kitty/kitty.conf'), remote ? settings.slice(1).join('\n') : '');
      const cache = join(sandbox.home, '.cache');
      mkdirSync(cache, { recursive: true });
      const size = ['remember_window_size=no', 'initial_window_width=110c', 'initial_window_height=36c'];
      const window = await open(['kitty', ...size.flatMap((option) => ['-o', option]), ...first]);
      const socket = () => readdirSync(cache).find((name) => /^kitty-\d/.test(name));
      const to = remote && `unix:${join(cache, await until(socket, 'kitty listens'))}`;
      const kitty = async (...args: string[]) => (await exec(['kitty', '@', '--to', to, ...args])).stdout.trim();
      return {
        window,
        kitty,
        /** Opens a tab behind the present one, and gives the id of its window. */
        tab: (command: string[], cwd = sandbox.project) =>
          kitty('launch', '--type=tab', '--keep-focus', '--cwd', cwd, ...command),
        async focused() {
          const tab = JSON.parse(await kitty('ls'))[0].tabs.find(({ is_focused }) => is_focused);
          return `${tab?.windows[0].id}`;
        },
      };
    },
  };
}
