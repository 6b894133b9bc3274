// These tests start no real CLI.
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from '../../harness/until.ts';
import { STAND_IN, withUser } from './user.ts';

/** A Claude Code that has no marketplace, and so no plugin. */
const addClaude = (user) => user.write(join(user.bin, 'claude'), '#!/bin/sh\necho []\n', 0o755);

test('naming a CLI removes its plugin alone, and a second remove finds nothing to do', () =>
  withUser([STAND_IN], async (user) => {
    await user.setup();
    expect(await user.dirigo(['remove', 'opencode'])).toEqual({ code: 0, text: '✓ OpenCode: removed\n' });
    expect(await user.dirigo(['remove', 'opencode'])).toEqual({ code: 0, text: '✓ OpenCode: not installed\n' });
    expect(existsSync(user.store)).toBe(true);
  }));

test('the state of every boot and of both releases is deleted, and files with similar names are not', () =>
  withUser([], async (user) => {
    addClaude(user);
    const ours = [
      '.local/state/dirigo-claude-0123abcd-4026531836/1.body',
      '.local/state/dirigo-claude-module.local.123',
      '.cache/dirigo-status-0123abcd-4026531836/1.json',
      `.cache/dirigo-status-${hostname()}/1.json`,
      `.cache/dirigo-claude-${hostname()}/1.body`,
      '.cache/dirigo-claude-module.123',
    ];
    const mine = ['.cache/dirigo-claude-module.txt', '.cache/dirigo-claude-notes/1'];
    for (const path of [...ours, ...mine]) user.write(join(user.home, path), '');
    await user.dirigo(['remove']);
    expect(Object.keys(user.files()).sort()).toEqual(mine);
  }));

test('a running Claude Code, which may miss its hooks, is named', () =>
  withUser([], async (user) => {
    addClaude(user);
    user.write(join(user.home, '.claude/plugins/cache/dirigo/hook.sh'), '');
    const program = join(user.root, 'claude');
    symlinkSync('/bin/cat', program);
    user.openTab().run([program]);
    const { pid } = await until(() => user.processes().find(({ command }) => command === program), 'it started');
    expect((await user.dirigo(['remove'])).text).toMatch(new RegExp(`Restart:\n +Claude Code in .*, pid ${pid}\\)\n$`));
  }));

test('the store is kept for a CLI that has the plugin but is not on the PATH', () =>
  withUser([STAND_IN], async (user) => {
    await user.setup();
    user.write(join(user.home, '.grok/installed-plugins/registry.json'), { dirigo: {} });
    const { code, text } = await user.dirigo(['remove'], { PATH: user.bin });
    expect(code).toBe(1);
    expect(text).toMatch(/✓ OpenCode: removed\n✗ Grok Build: .* not on the PATH/);
    expect(existsSync(user.store)).toBe(true);
  }));

test('the lines that the user added are named, and left alone', () =>
  withUser(
    [STAND_IN],
    async (user) => {
      const [line] = /(?<=new tab:\n +)\S.*/.exec(await user.setup());
      const alias = "alias opencode='~/.local/share/dirigo/bin/dirigo.js run -- opencode'";
      const files = {
        '.zshrc': `\uFEFF# ${alias}\r\n\r${alias}\r\n`,
        '.bashrc': line,
        '.config/tmux/tmux.conf': 'run-shell ~/.local/share/dirigo/dirigo.tmux',
      };
      for (const [path, text] of Object.entries(files)) user.write(join(user.home, path), text);
      const { text } = await user.dirigo(['remove']);
      expect(text.match(/~\S+:\d+/g)).toEqual(['~/.config/tmux/tmux.conf:1', '~/.zshrc:3', '~/.bashrc:1']);
      expect(readFileSync(join(user.home, '.zshrc'), 'utf8')).toBe(files['.zshrc']);
    },
    { env: { LC_DIRIGO_ACTIVITY: '' } },
  ));
