// The lines that setup adds to the shell's and tmux's files. These tests start no real CLI.
import { chmodSync, existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { KEYS } from '../../harness/tab.ts';
import { openShell, TITLE_ONLY } from './shell.ts';
import { holdProgram, STAND_IN, withUser } from './user.ts';

const MINE = 'alias l=ls\n';
const withTitles = (use) => withUser([STAND_IN], use, TITLE_ONLY);

for (const [shell, file] of Object.entries({ bash: '.bashrc', zsh: '.zshrc', fish: '.config/fish/config.fish' })) {
  test.runIf(needs(shell))(
    `--edit-rc gives a new ${shell} the command and the marks, once, and remove takes that back`,
    () =>
      withTitles(async (user) => {
        user.env.SHELL = `/bin/${shell}`;
        user.write(join(user.home, file), MINE);
        const text = await user.setup('--edit-rc');
        expect(text).toContain('Open a new tab');
        expect(text).not.toContain('Left for you');
        const edited = user.files();
        expect(edited[`${file}.before-dirigo`]).toBe(MINE);
        await user.setup('--edit-rc');
        expect(user.files()).toEqual(edited);

        const tab = await openShell(user, shell);
        expect(await tab.enter('env dirigo doctor')).toContain('starts the agents through `dirigo run`');
        expect((await user.dirigo(['remove'])).text).not.toContain('Left for you');
        const left = Object.entries(user.files()).filter(([path]) => /dirigo|tmux/.test(path) || path === file);
        expect(left).toEqual([[file, MINE]]);
      }),
  );
}

test('--yes alone edits nothing, and neither does "n" or Ctrl-C at the question. Enter does', () =>
  withTitles(async (user) => {
    const tab = user.openTab({ rows: 60 });
    await tab.sees(tab.run([user.script, 'setup', '--yes']));
    expect(tab.screen()).toContain('Left for you');
    for (const keys of ['n\r', KEYS.ctrlC, KEYS.enter]) {
      expect(existsSync(join(user.home, '.bashrc'))).toBe(false);
      const exited = tab.run([user.script, 'setup']);
      await tab.sees('Add them? [Y/n]');
      tab.press(keys);
      await tab.sees(exited);
      expect(tab.screen().includes('Left for you')).toBe(keys !== KEYS.enter);
    }
    expect(user.files()['.bashrc']).toMatch(/^(.* # added by dirigo setup\n){2}$/);
  }));

test('an Enter that was pressed during the install does not answer the question', () =>
  withTitles(async (user) => {
    const tab = user.openTab({ rows: 60 });
    await user.setup();
    const held = holdProgram(user, 'opencode', 'echo 2.2.5');
    const exited = tab.run([user.script, 'setup']);
    await held.started();
    await tab.submit('y');
    held.release();
    await tab.sees('Add them?');
    tab.press('n\r');
    await tab.sees(exited);
    expect(existsSync(join(user.home, '.bashrc'))).toBe(false);
  }));

test.each([
  ['read-only', (user, file) => [user.write(file, MINE), chmodSync(file, 0o444)]],
  ['linked', (user, file) => [user.write(join(user.home, 'rc'), MINE), symlinkSync(join(user.home, 'rc'), file)]],
])('a %s file gets the lines to paste', (kind, make) =>
  withTitles(async (user) => {
    make(user, join(user.home, '.bashrc'));
    const text = await user.setup('--edit-rc');
    expect(text).toContain(`~/.bashrc is ${kind}`);
    expect(text.match(/add this .*~\/\.bashrc/gi)).toHaveLength(2);
    expect((await user.exec(['cat', join(user.home, '.bashrc')])).stdout).toBe(MINE);
  }),
);

test.runIf(needs('tmux'))('a running tmux server gets the plugin at once, and so does the next one', () =>
  withUser([STAND_IN], async (user) => {
    const tmux = async (...args) => (await user.exec(['tmux', ...args])).stdout;
    user.write(join(user.home, '.tmux.conf'), 'set -g mouse on\r\n');
    await tmux('new-session', '-d');
    await user.setup('--edit-rc');
    expect(await tmux('show-options', '-gwv', 'window-status-format')).toContain('@dirigo');
    expect(
      await tmux('-L', 'next', 'new-session', '-d', ';', 'show-options', '-gwv', 'window-status-format'),
    ).toContain('@dirigo');
    await user.dirigo(['remove']);
    expect(user.files()['.tmux.conf']).toBe('set -g mouse on\r\n');
  }),
);
