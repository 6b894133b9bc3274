import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { answer, call } from '../../harness/mock/replies.ts';
import { needs } from '../../harness/needs.ts';
import { DIRIGO } from '../../harness/paths.ts';
import { type Sandbox, withSandbox } from '../../harness/sandbox.ts';
import { quote } from '../../harness/tab.ts';
import { startServer } from '../tmux/server.ts';
import { DESKTOP_PROGRAMS, startDesktop } from './desktop.ts';
import { readerOf } from './reader.ts';
import { soon } from './soon.ts';

const cli = driverOf('claude');
/** The first two share a folder, and the third is in a worktree of it. */
const CAST = [
  { name: 'fix the login', branch: 'main' },
  { name: 'update the docs', branch: 'main' },
  { name: 'add Stripe', branch: 'payments-stripe-migration' },
];

/** Gives the folder of each of the cast. */
async function setUp(sandbox: Sandbox) {
  const { project, home, exec, write } = sandbox;
  const tree = join(home, 'shop-payments');
  const git = (...args) => exec(['git', '-c', 'user.name=a', '-c', 'user.email=a@b', ...args]);
  await git('init', '-qb', 'main');
  await git('commit', '-qm', 'first', '--allow-empty');
  await git('worktree', 'add', '-qb', CAST[2].branch, tree);
  // None of these terminals reads the packet.
  delete sandbox.env.LC_DIRIGO_ACTIVITY;
  sandbox.add(cli);
  const file = join(home, '.claude/.claude.json');
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  // In kitty Claude Code raises a notification of its own, which would be in the way of the click.
  write(file, {
    ...settings,
    preferredNotifChannel: 'notifications_disabled',
    projects: { ...settings.projects, [tree]: settings.projects[project] },
  });
  await sandbox.install(cli);
  return [project, project, tree];
}

/** `open` starts a command in a folder, out of view. It gives its place in the list, and a check that it is in view. */
async function play(sandbox: Sandbox, desktop, folders: string[], open) {
  const { dirigo, start, status } = readerOf(sandbox);
  const replies = [answer(), call(cli.tools.guarded(sandbox.work().command)), answer()];
  const tabs = [];
  for (const [index, { name }] of CAST.entries()) {
    replies[index].hold = 'before';
    tabs.push(await open([...cli.command, '--name', name, sandbox.model.script(replies[index])], folders[index]));
    await replies[index].requested;
    await soon(status).toMatchObject(CAST.slice(0, index + 1).map((agent) => ({ ...agent, state: 'running' })));
  }
  await start('watch', '--notify').isWatching();
  const elsewhere = await desktop.open(['xterm']);

  replies[1].release();
  await soon(desktop.notifications).toEqual([
    `claude is waiting in ${tabs[1].place} | update the docs (main, ${folders[1]})`,
  ]);
  const [first, second, third] = (await dirigo('status')).split('\n').slice(1);
  expect(first).toMatch(new RegExp(`waiting .* update the docs +main .* ${tabs[1].place}$`));
  expect(second).toMatch(new RegExp(`running .* fix the login +main .* ${tabs[0].place}$`));
  expect(third).toMatch(/running .* add Stripe +payments-stripe-migration +~\/shop-payments /);
  const picker = sandbox.openTab({ cols: 80, rows: 24 });
  picker.run(['node', DIRIGO, 'pick']);
  await picker.sees(
    /1 ◆ waiting .* update the docs +main .*\n.* fix the login +main .*\n.* add Stripe +paym\w*…\w*ion /,
  );

  expect([await desktop.active(), await tabs[1].isInView()]).toEqual([elsewhere, false]);
  await desktop.click();
  await soon(tabs[1].isInView).toBe(true);
  picker.press('3');
  await soon(tabs[2].isInView).toBe(true);
  await dirigo('jump');
  await soon(tabs[1].isInView).toBe(true);
  expect(await status('--state', 'waiting')).toMatchObject([CAST[1]]);
}

describe.runIf(needs(...DESKTOP_PROGRAMS, 'xterm', 'kitty', 'tmux', 'git'))(
  'two Claudes in one folder and a third in a worktree are told apart, and one click reaches the one that waits',
  () => {
    test('in tmux, where the two share a window', () =>
      withSandbox(async (sandbox) => {
        const folders = await setUp(sandbox);
        const desktop = await startDesktop(sandbox);
        const { tmux, format, window } = await startServer(sandbox, []);
        const terminal = await desktop.open([
          'xterm',
          '-geometry',
          '160x45',
          '-e',
          'tmux',
          '-S',
          join(sandbox.root, 'tmux'),
          'attach',
        ]);
        const places = ['main:1.0', 'main:1.1', 'main:2'];
        await play(sandbox, desktop, folders, async (command, folder) => {
          const place = places.shift();
          const how = ['-c', folder, command.map(quote).join(' ')];
          const pane = await (place === 'main:1.1'
            ? tmux('split-window', '-hdPF', '#{pane_id}', '-t', 'main:1', ...how)
            : window(...how));
          const isInView = async () =>
            (await format('main:', '#{pane_id}')) === pane && (await desktop.active()) === terminal;
          return { place, isInView };
        });
      }));

    test('in kitty', () =>
      withSandbox(async (sandbox) => {
        const folders = await setUp(sandbox);
        const desktop = await startDesktop(sandbox);
        const { window, tab, focused } = await desktop.openKitty();
        await play(sandbox, desktop, folders, async (command, folder) => {
          const id = await tab(command, folder);
          return {
            place: `kitty ${id}`,
            isInView: async () => (await desktop.active()) === window && (await focused()) === id,
          };
        });
      }));
  },
);
