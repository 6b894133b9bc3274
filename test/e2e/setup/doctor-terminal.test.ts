import { appendFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { addTmux, copyPlugin } from '../tmux/server.ts';
import { STAND_IN, withUser } from './user.ts';

const withSetUpUser = (use, options = {}) =>
  withUser(
    [STAND_IN],
    async (user) => {
      delete user.env.LC_DIRIGO_ACTIVITY;
      await user.setup('opencode');
      return use(user);
    },
    options,
  );

const paste = (file, { cure }) => appendFileSync(file, `${cure.lines.join('\n')}\n`);

test('no output: a plain terminal is a fault, and a bar alone a note, until the init line is added', () =>
  withSetUpUser(async (user) => {
    const ghostty = { TERM_PROGRAM: 'ghostty', TERM_PROGRAM_VERSION: '1.3.1' };
    expect(await user.doctor(ghostty)).toEqual({ code: 0, 'progress-only': expect.anything() });
    const found = await user.doctor({ SHELL: '/bin/zsh' });
    expect(found).toMatchObject({ code: 1, 'no-output': { cure: { text: expect.stringContaining('~/.zshrc') } } });
    paste(join(user.home, '.zshrc'), found['no-output']);
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('behind ssh, a tmux pane needs nothing here, and another terminal can be marked from either side', () =>
  withSetUpUser(async (user) => {
    const SSH_CONNECTION = '127.0.0.1 50000 127.0.0.1 22';
    const inPane = await user.doctor({ SSH_CONNECTION, TERM: 'tmux-256color' });
    expect(inPane).toEqual({ code: 0, 'far-tmux': expect.objectContaining({ level: 'note' }) });
    expect((await user.doctor({ SSH_CONNECTION })).ssh.cure.lines).toEqual(['dirigo run -- ssh <host>']);
  }));

test('no output: DIRIGO_OUTPUTS is off, misspelt, or names tmux outside it', () =>
  withSetUpUser(async (user) => {
    for (const DIRIGO_OUTPUTS of ['off', 'tmux']) {
      expect((await user.doctor({ DIRIGO_OUTPUTS }))['no-output'].cure.lines).toEqual(['unset DIRIGO_OUTPUTS']);
    }
    const found = await user.doctor({ DIRIGO_OUTPUTS: 'packet,progres' });
    expect(found).toEqual({
      code: 1,
      'unknown-output': expect.objectContaining({ text: expect.stringContaining('"progres"') }),
    });
  }));

test('kitty and WezTerm need their tab bar, and iTerm2 nothing', () =>
  withSetUpUser(async (user) => {
    const [kitty, wezterm] = [{ TERM: 'xterm-kitty' }, { TERM_PROGRAM: 'WezTerm' }];
    await user.fix((await user.doctor(kitty))['no-tab-bar']);
    paste(join(user.home, '.wezterm.lua'), (await user.doctor(wezterm))['no-tab-bar']);
    for (const env of [kitty, wezterm, { TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.7.0' }]) {
      expect(await user.doctor(env)).toEqual({ code: 0 });
    }
  }));

test('a terminal that answers for OSC 7501 needs nothing, and no answer is left for the shell', () =>
  withSetUpUser(async (user) => {
    const tab = user.openTab();
    await tab.sees(tab.run([user.script, 'doctor']));
    expect(tab.screen()).toContain('✗ This terminal shows no marks');
    tab.terminal.parser.registerOscHandler(7501, () => {
      tab.press('\x1b]7501;?\x1b\\');
      return true;
    });
    await tab.sees(tab.run([user.script, 'doctor']));
    expect(tab.screen().trimEnd()).toMatch(/✓ This terminal shows program status.*exit 0\]$/s);
  }));

test('--play shows the five states and clears them, also at Ctrl-C', () =>
  withSetUpUser(async (user) => {
    const tab = user.openTab({ env: { LC_DIRIGO_ACTIVITY: '2' } });
    await tab.sees(tab.run([user.script, 'doctor', '--play']));
    expect(tab.states()).toEqual(['running', 'waiting', 'completed', 'failed', 'interrupted', 'cleared']);
    const exited = tab.run([user.script, 'doctor', '--play']);
    await until(() => tab.packets.length > 6, 'the first state');
    tab.press(KEYS.ctrlC);
    await tab.sees(exited);
    expect(tab.states().slice(6)).toEqual(['running', 'cleared']);
  }));

test('colour is for a terminal, and NO_COLOR turns it off', () =>
  withSetUpUser(async (user) => {
    for (const args of [['doctor'], ['setup'], ['remove', 'grok']]) {
      for (const NO_COLOR of [undefined, '1']) {
        const tab = user.openTab({ env: { NO_COLOR } });
        await tab.sees(tab.run([user.script, ...args]));
        expect(/\[3\dm/.test(tab.chunks.map(({ data }) => data).join(''))).toBe(!NO_COLOR);
      }
    }
  }));

test('a tmux that is too old', () =>
  withSetUpUser(async (user) => {
    user.write(join(user.bin, 'tmux'), '#!/bin/sh\necho 3.1c\n', 0o755);
    const found = await user.doctor({ TMUX: `${user.root}/tmux,0,0`, TMUX_PANE: '%0' });
    expect(found).toMatchObject({ code: 1, 'tmux-too-old': {} });
  }));

describe.runIf(needs('tmux'))('in tmux', () => {
  async function startTmux(user) {
    addTmux(user);
    const socket = join(user.root, 'tmux');
    const tmux = async (...args) => (await user.exec(['tmux', '-S', socket, ...args])).stdout.trim();
    await tmux('new-session', '-d', 'sleep 600');
    Object.assign(user.env, { TMUX: `${socket},0,0`, TMUX_PANE: '%0' });
    return tmux;
  }

  test.each([
    ['the usual folder', ''],
    ['a folder with quotes, # and $', `it's "#{a}" $x 日本`],
  ])('the plugin is not loaded until its line is added, and remove unloads it: %s', (_, folder) =>
    withSetUpUser(async (user) => {
      if (folder) user.env.XDG_DATA_HOME = join(user.home, folder);
      const tmux = await startTmux(user);
      const theme = () => tmux('show-options', '-g', ';', 'show-options', '-gw');
      const before = await theme();
      expect(await user.setup()).toContain('run-shell');
      paste(join(user.home, '.tmux.conf'), (await user.doctor())['tmux-not-loaded']);
      await user.fix((await user.doctor())['tmux-not-loaded']);
      expect(await user.doctor()).toEqual({ code: 0 });
      expect((await user.dirigo(['remove'])).text).toContain('~/.tmux.conf:1');
      expect(await theme()).toBe(before);
    }),
  );

  test.each([
    ['a home with a space', 'my home', '\n', 'a space'],
    ['CRLF line ends', 'user', '\r\n', 'CRLF'],
  ])('with %s, doctor says why a bare line fails, and its own line loads', (_, name, end, cause) =>
    withSetUpUser(
      async (user) => {
        const tmux = await startTmux(user);
        const file = join(user.home, '.tmux.conf');
        user.write(file, `run-shell ~/.local/share/dirigo/dirigo.tmux${end}`);
        await tmux('source-file', file).catch(() => {});
        const found = (await user.doctor())['tmux-not-loaded'];
        expect(found.text).toContain(cause);
        user.write(file, `${found.cure.lines[0]}${end}`);
        await tmux('source-file', file);
        expect(await user.doctor()).toEqual({ code: 0 });
      },
      { name },
    ),
  );

  test("remove unloads a plugin that came from TPM's folder, and names its line", () =>
    withUser([], async (user) => {
      const tmux = await startTmux(user);
      user.write(join(user.home, '.tmux.conf'), "set -g @plugin 'tmux-plugins/tpm'\nset -g @plugin 'someone/dirigo'\n");
      // TPM runs each `*.tmux` file of a plugin.
      await user.exec([copyPlugin(user, '.tmux/plugins/dirigo')]);
      expect((await user.dirigo(['remove', '--yes'])).text).toMatch(/✓ tmux: unloaded.*~\/.tmux.conf:2/s);
      expect(await tmux('show-options', '-g', ';', 'show-options', '-gw')).not.toContain('@dirigo');
    }));

  test('a theme loaded after the plugin, and a plugin whose folder is gone', () =>
    withSetUpUser(async (user) => {
      const tmux = await startTmux(user);
      await user.exec([join(user.repo, 'dirigo.tmux')]);
      await tmux('set', '-g', 'window-status-format', '#I');
      expect(await user.doctor()).toMatchObject({ code: 1, 'tmux-overwritten': {} });
      renameSync(user.repo, `${user.repo}.moved`);
      user.script = join(user.store, 'bin/dirigo.js');
      expect(await user.doctor()).toMatchObject({ code: 1, 'tmux-stale': {} });
    }));

  test('passthrough off is a fault only for an output that DIRIGO_OUTPUTS names', () =>
    withSetUpUser(async (user) => {
      const tmux = await startTmux(user);
      await user.exec([join(user.store, 'dirigo.tmux')]);
      expect(await user.doctor()).toEqual({ code: 0 });
      const named = { DIRIGO_OUTPUTS: 'tmux,packet' };
      const found = await user.doctor(named);
      expect(found.code).toBe(1);
      await tmux(...found['tmux-passthrough-off'].cure.lines[0].split(' '));
      expect(await user.doctor(named)).toEqual({ code: 0 });
    }));

  test('a TMUX variable that names no server', () =>
    withSetUpUser(async (user) => {
      const found = await user.doctor({ TMUX: `${user.root}/gone,0,0`, TMUX_PANE: '%0' });
      expect(found).toMatchObject({ code: 1, 'tmux-failed': {} });
    }));
});
