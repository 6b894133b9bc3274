import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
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
    const found = await user.doctor();
    expect(found).toMatchObject({ code: 1, 'no-output': { cure: { text: expect.stringContaining('~/.bash') } } });
    paste(join(user.home, process.platform === 'darwin' ? '.bash_profile' : '.bashrc'), found['no-output']);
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
    const installKitty = (status) => user.write(join(user.bin, 'kitty'), `#!/bin/sh\nexit ${status}\n`, 0o755);
    installKitty(0);
    await user.fix((await user.doctor(kitty))['no-tab-bar']);
    paste(join(user.home, '.wezterm.lua'), (await user.doctor(wezterm))['no-tab-bar']);
    for (const env of [kitty, wezterm, { TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.7.0' }]) {
      expect(await user.doctor(env)).toEqual({ code: 0 });
    }
    // As kitty 0.26 does, which has no user variables for the tab bar to draw.
    installKitty(1);
    expect(await user.doctor(kitty)).toMatchObject({ code: 1, 'no-output': {} });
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
    for (const args of [['doctor'], ['setup', '--yes'], ['remove', 'grok']]) {
      for (const NO_COLOR of [undefined, '1']) {
        const tab = user.openTab({ env: { NO_COLOR } });
        await tab.sees(tab.run([user.script, ...args]));
        expect(/\[3\dm/.test(tab.chunks.map(({ data }) => data).join(''))).toBe(!NO_COLOR);
      }
    }
  }));
