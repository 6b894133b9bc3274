// These tests start no real CLI.
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_DRIVERS as DRIVERS } from '../../harness/drivers/index.ts';
import { KEYS } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { holdProgram, STAND_IN, withUser } from './user.ts';

test("one CLI's failure is reported with its own message, and does not stop the others", () =>
  withUser([STAND_IN], async (user) => {
    const settings = join(user.home, '.claude/settings.json');
    user.write(settings, '{"half": ');
    user.write(join(user.bin, 'claude'), '#!/bin/sh\n', 0o755);
    user.write(join(user.bin, 'grok'), '#!/bin/sh\necho The disk is full >&2; exit 1\n', 0o755);
    const { code, text } = await user.dirigo(['setup', '--yes', 'claude', 'codex', 'opencode', 'grok']);
    expect(code).toBe(1);
    expect(text).toContain('✗ Claude Code: ~/.claude/settings.json is not valid');
    expect(text).toMatch(/✗ Grok Build: `grok plugin .* failed: The disk is full/);
    expect(text).toContain('✗ Codex: `codex` is not on the PATH.');
    expect(text).toContain('✓ OpenCode: installed');
    expect(user.files()['.claude/settings.json']).toBe('{"half": ');
  }));

test('with no terminal to ask on, it shows the plan, says so and changes nothing', () =>
  withUser([STAND_IN], async (user) => {
    const { code, text } = await user.dirigo(['setup']);
    expect(code).toBe(1);
    expect(text).toContain('copy itself to ~/.local/share/dirigo');
    expect(text).toContain('Add --yes');
    expect(Object.keys(user.files()).filter((path) => path.includes('dirigo'))).toEqual([]);
  }));

test('it asks first: "n" and Ctrl-C change nothing, and Enter goes ahead', () =>
  withUser([STAND_IN], async (user) => {
    const tab = user.openTab();
    for (const [keys, goes] of [
      ['n\r', false],
      [KEYS.ctrlC, false],
      [KEYS.enter, true],
    ] as const) {
      const exited = tab.run([user.script, 'setup']);
      await tab.sees('Go ahead? [Y/n]');
      tab.press(keys);
      if (goes) await tab.sees('Add them?').then(() => tab.press('n\r'));
      await tab.sees(exited);
      expect(exited.exec(tab.screen())[1]).toBe(goes ? '0' : '1');
      expect(existsSync(user.store)).toBe(goes);
    }
  }));

test('it names the CLIs that it is working on before any has answered, and works on them side by side', () =>
  withUser([], async (user) => {
    const held = [holdProgram(user, 'opencode', 'echo 2.2.5'), holdProgram(user, 'pi', 'true')];
    const tab = user.openTab();
    const exited = tab.run([user.script, 'setup', '--yes']);
    await tab.sees('Checking OpenCode');
    held[0].release();
    await tab.sees('Installing in pi');
    held[1].release();
    await tab.sees(exited);
    expect(tab.screen()).not.toMatch(/Checking|Installing in/);

    const both = ['pi', 'gemini'].map((name) => holdProgram(user, name, 'true'));
    const second = user.dirigo(['setup', '--yes']);
    for (const program of both) await program.started();
    for (const program of both) program.release();
    expect((await second).text).toMatch(/✓ pi: installed\n✓ Gemini CLI: installed\n/);
  }));

test('a second setup waits for the first, and one that was killed holds nothing up', () =>
  withUser([], async (user) => {
    const opencode = holdProgram(user, 'opencode', 'echo 2.2.5');
    user.write(join(dirname(user.store), `dirigo.lock.${process.pid}`), '');
    const first = user.setup();
    await opencode.started();
    const tab = user.openTab();
    const exited = tab.run([user.script, 'setup', '--yes']);
    await tab.sees('Waiting for another dirigo setup');
    opencode.release();
    expect(await first).toContain('✓ OpenCode: installed');
    await tab.sees(exited);
    expect(tab.screen()).toContain('✓ OpenCode: up to date');
    expect(readdirSync(dirname(user.store))).toEqual(['dirigo']);
  }));

test('of four setups that start together, one installs and the others find that done', () =>
  withUser([STAND_IN], async (user) => {
    const texts = await Promise.all([1, 2, 3, 4].map(() => user.setup()));
    const results = texts.map((text) => /✓ OpenCode: (.*)/.exec(text)[1]);
    expect(results.sort()).toEqual(['installed', 'up to date', 'up to date', 'up to date']);
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('a first install that fails half way is taken back', () =>
  withUser([], async (user) => {
    const script = '#!/bin/sh\n[ "$1" != plugin ] || { echo No. >&2; exit 1; }\necho 1.19.5\n';
    user.write(join(user.bin, 'opencode'), script, 0o755);
    expect(await user.dirigo(['setup', '--yes'])).toEqual({ code: 1, text: expect.stringContaining('failed: No.') });
    expect(Object.keys(user.files()).filter((path) => path.startsWith('.config'))).toEqual([]);
  }));

test('it names the agents that have to be restarted, and only when their plugin has changed', () =>
  withUser([STAND_IN], async (user) => {
    const program = join(user.root, 'opencode');
    symlinkSync('/bin/cat', program);
    const tab = user.openTab();
    tab.run([program]);
    const { pid } = await until(() => user.processes().find(({ command }) => command === program), 'it started');
    expect(await user.setup()).toMatch(
      new RegExp(`Restart:\n +OpenCode in ${user.project} \\(\\S+, pid ${pid}\\)\n\n`),
    );
    expect(await user.setup()).not.toContain('Restart');
  }));

test('OpenCode 1.x gets its server part only once that cannot make it wait for npm', () =>
  withUser([], async (user) => {
    const folder = join(user.home, '.config/opencode');
    user.write(join(user.bin, 'opencode'), '#!/bin/sh\necho 1.19.5\n', 0o755);
    user.write(join(folder, 'tui.json'), { plugin: [join(folder, 'plugins/dirigo')] });
    expect(await user.setup()).toContain('`opencode run` gets no mark');
    expect(await user.doctor()).toEqual({ code: 0, 'no-server-plugin': expect.anything() });

    user.write(join(folder, 'node_modules/.package-lock.json'), {});
    user.write(join(folder, 'package-lock.json'), {
      packages: { '': { dependencies: { '@opencode-ai/plugin': '1' } } },
    });
    await user.setup();
    expect(readdirSync(join(folder, 'plugins'))).toEqual(['dirigo', 'dirigo.js']);

    // OpenCode's own installer makes this folder, and OpenCode installs the package there too.
    user.write(join(user.home, '.opencode/bin/opencode'), '');
    await user.fix((await user.doctor())['slow-start']);
    expect(readdirSync(join(folder, 'plugins'))).toEqual(['dirigo']);
  }));

test("a folder of the user's in the store's place is neither overwritten nor deleted", () =>
  withUser([STAND_IN], async (user) => {
    user.write(join(user.store, 'bin/mine'), 'mine');
    expect(await user.dirigo(['setup', '--yes'])).toEqual({
      code: 1,
      text: expect.stringContaining('did not put there'),
    });
    await user.dirigo(['remove']);
    expect(user.files()['.local/share/dirigo/bin/mine']).toBe('mine');
  }));

test("a dirigo of the user's own in ~/.local/bin is neither replaced nor removed", () =>
  withUser([STAND_IN], async (user) => {
    user.write(join(user.home, '.local/bin/dirigo'), 'mine');
    expect(await user.setup()).toContain('ln -s ~/.local/share/dirigo/bin/dirigo.js dirigo');
    await user.dirigo(['remove']);
    expect(user.files()['.local/bin/dirigo']).toBe('mine');
  }));

test('with no CLI it names those that it looked for', () =>
  withUser([], async (user) => {
    const text = expect.stringMatching(`None of ${DRIVERS.map(({ name }) => name).join('(,| and) ')} is on the PATH`);
    expect(await user.dirigo(['setup', '--yes'], { PATH: user.bin })).toEqual({ code: 1, text });
    expect(user.files()).toEqual({});
  }));
