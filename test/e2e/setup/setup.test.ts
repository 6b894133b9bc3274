import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DRIVERS, driverOf, labelOf } from '../../harness/drivers/index.ts';
import { git, serveGit } from '../../harness/git-server.ts';
import { createSession } from '../../harness/session.ts';
import { KEYS } from '../../harness/tab.ts';
import { plainTurn } from '../../scenarios/steps.ts';
import { STAND_IN, withUser } from './user.ts';

const [claude, codex, grok] = ['claude', 'codex', 'grok'].map(driverOf);
const OLDER = ['claude@2.1.263', 'codex@0.153.4'].map(driverOf);

test(
  'each CLI reports with the package deleted, doctor judges its real sessions, and remove leaves nothing of ours',
  () =>
    withUser(DRIVERS, async (user) => {
      const text = await user.setup();
      for (const { title } of DRIVERS) expect(text).toContain(`✓ ${title}: installed`);
      expect(text).toContain('Trust all and continue');
      rmSync(user.repo, { recursive: true });
      user.script = join(user.store, 'bin/dirigo.js');

      for (const cli of DRIVERS) {
        const session = await createSession(user.sandbox, cli).start();
        await plainTurn(session);
        await cli.keys.exit(session.tab);
        await session.tab.sees(session.exited);
      }
      expect(await user.doctor()).toEqual({ code: 0 });

      // As a later version might write the sessions that have just been played.
      for (const cli of [codex, grok]) {
        const found = await user.exec(['find', join(user.home, `.${cli.name}/sessions`), '-name', '*.jsonl']);
        const files = found.stdout
          .trim()
          .split('\n')
          .map((path) => [path, readFileSync(path, 'utf8')]);
        for (const [path, text] of files) user.write(path, text.replaceAll('"type":', '"kind":'));
        const { code, text } = await user.dirigo(['doctor', cli.name]);
        expect({ code, text }).toEqual({ code: 1, text: expect.stringMatching(/cannot read .*\.jsonl\n +Lost: /) });
        for (const [path, text] of files) user.write(path, text);
      }

      // Trust was given above, and neither an idle setup nor a second install of the same files may undo it.
      expect(await user.setup()).not.toMatch(/installed|updated|Trust all/);
      await user.exec(['codex', 'plugin', 'remove', 'dirigo@dirigo']);
      expect(await user.setup('codex')).not.toContain('Trust all');

      expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
      expect(readFileSync(join(user.env.CODEX_HOME, 'config.toml'), 'utf8')).not.toMatch(/dirigo@|marketplaces/);
      const { stdout } = await user.exec([
        'find',
        user.home,
        user.tmp,
        '-name',
        '*dirigo*',
        '!',
        '-name',
        '*dirigo-test-*',
      ]);
      expect(stdout).toBe('');
    }),
  240_000,
);

describe.each([...DRIVERS, ...OLDER].map((cli) => [labelOf(cli), cli]))('%s', (_, cli) => {
  test('a plugin installed by hand is replaced, updated at the same version, and never doubled', () =>
    withUser([cli], async (user) => {
      await user.install(cli);
      await user.setup();
      user.changePlugin(cli.name);
      expect(await user.doctor()).toMatchObject({ code: 1, outdated: {} });
      expect(await user.setup()).toContain(`✓ ${cli.title}: updated`);
      // A CLI that loads the plugin from the store has no copy of its own.
      const copies = Object.keys(user.files()).filter((path) => path.endsWith('CHANGED'));
      expect(copies.filter((path) => path.startsWith('.local'))).toHaveLength(1);
      expect(copies.length).toBeLessThanOrEqual(2);

      rmSync(user.repo, { recursive: true });
      user.script = join(user.store, 'bin/dirigo.js');
      expect(await user.setup()).toMatch(new RegExp(`^✓ ${cli.title}: up to date\n`));
    }));
});

test("the folders that variables name are used, whatever their names hold, and the CLIs' defaults are not", () =>
  withUser(DRIVERS, async (user) => {
    const elsewhere = (name) => join(user.root, `it's 日本 $x #1 @a`, name);
    const names = [
      'CLAUDE_CONFIG_DIR',
      'CODEX_HOME',
      'COPILOT_HOME',
      'GEMINI_CLI_HOME',
      'GROK_HOME',
      'PI_CODING_AGENT_DIR',
      'XDG_CONFIG_HOME',
      'XDG_DATA_HOME',
    ];
    for (const name of names) {
      user.env[name] = elsewhere(name);
      user.write(join(elsewhere(name), 'mine'), '');
    }
    await user.setup();
    expect(Object.keys(user.files()).filter((path) => /dirigo|plugins/.test(path))).toEqual([]);
    expect(Object.keys(await user.doctor())).toEqual(['code', 'untrusted']);
    expect((await user.dirigo(['remove'])).text.match(/: (removed|deleted)/g)).toHaveLength(DRIVERS.length + 1);
  }));

test("one CLI's failure is reported with its own message, and does not stop the others", () =>
  withUser([claude, STAND_IN], async (user) => {
    const settings = join(user.env.CLAUDE_CONFIG_DIR, 'settings.json');
    user.write(settings, '{"half": ');
    user.write(join(user.bin, 'grok'), '#!/bin/sh\necho The disk is full >&2; exit 1\n', 0o755);
    const { code, text } = await user.dirigo(['setup', '--yes', 'claude', 'codex', 'opencode', 'grok']);
    expect(code).toBe(1);
    expect(text).toContain('✗ Claude Code: ~/.claude/settings.json is not valid');
    expect(text).toMatch(/✗ Grok Build: `grok plugin .* failed: The disk is full/);
    expect(text).toContain('✗ Codex: `codex` is not on the PATH.');
    expect(text).toContain('✓ OpenCode: installed');
    expect(readFileSync(settings, 'utf8')).toBe('{"half": ');
  }));

test('plugins installed by hand from a git URL are up to date to doctor, and setup takes them over', () =>
  withUser([claude, codex, grok], async (user) => {
    git(user.repo, 'init', '-q');
    git(user.repo, 'add', 'marketplace', '.claude-plugin', '.agents', '.grok-plugin');
    git(user.repo, 'commit', '-qm', 'A release');
    git(user.root, 'clone', '-q', '--bare', user.repo, 'dirigo.git');
    const remote = await serveGit(join(user.root, 'dirigo.git'));
    try {
      for (const cli of [claude, codex]) await user.install(cli, remote.url);
      await user.exec(['grok', 'plugin', 'install', `${remote.url}#marketplace/grok`, '--trust']);
      expect(Object.keys(await user.doctor())).toEqual(['code', 'untrusted', 'no-start-hooks']);
    } finally {
      remote.close();
    }
    expect((await user.setup()).match(/: updated/g)).toHaveLength(3);
    expect((await user.setup()).match(/: up to date/g)).toHaveLength(3);
    await user.dirigo(['remove']);
    expect(Object.keys(user.files()).filter((path) => /dirigo(?!-test-)/.test(path))).toEqual([]);
  }));

test('a Codex marketplace whose checkout is gone is replaced', () =>
  withUser([codex], async (user) => {
    const checkout = join(user.root, 'old-checkout');
    await user.exec(['cp', '-R', user.repo, checkout]);
    await user.install(codex, checkout);
    rmSync(checkout, { recursive: true });
    const { broken } = await user.doctor();
    expect(broken.text).toContain(checkout);
    await user.fix(broken);
    expect(Object.keys(await user.doctor())).toEqual(['code', 'untrusted']);
  }));

test('with no terminal to ask on, it shows the plan, says so and changes nothing', () =>
  withUser([grok], async (user) => {
    const { code, text } = await user.dirigo(['setup']);
    expect(code).toBe(1);
    expect(text).toContain('cd ~/.local/share/dirigo && grok plugin install ./marketplace/grok --trust');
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
      await tab.sees(exited);
      expect(exited.exec(tab.screen())[1]).toBe(goes ? '0' : '1');
      expect(existsSync(user.store)).toBe(goes);
    }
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

test('with no CLI it names those that it looked for', () =>
  withUser([], async (user) => {
    const text = expect.stringMatching(`None of ${DRIVERS.map(({ name }) => name).join('(,| and) ')} is on the PATH`);
    expect(await user.dirigo(['setup', '--yes'], { PATH: user.bin })).toEqual({ code: 1, text });
    expect(user.files()).toEqual({});
  }));
