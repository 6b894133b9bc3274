import { appendFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { needs } from '../../harness/needs.ts';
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
