import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DISTINCT_DRIVERS, DRIVERS, driverOf } from '../../harness/drivers/index.ts';
import { git, serveGit } from '../../harness/git-server.ts';
import { createSession } from '../../harness/session.ts';
import { plainTurn } from '../../scenarios/steps.ts';
import { withUser } from './user.ts';

const [claude, codex, opencode, grok, copilot] = ['claude', 'codex', 'opencode', 'grok', 'copilot'].map(driverOf);
const OLDER = ['claude@2.1.263', 'codex@0.153.4'].map(driverOf);

test.each([
  ['the main versions', DISTINCT_DRIVERS],
  ['older versions', OLDER],
])(
  'in %s, a plugin installed by hand is replaced, updated at the same version, and never doubled',
  (_, clis) =>
    withUser(clis, async (user) => {
      const count = (text, pattern) => text.match(pattern)?.length;
      await Promise.all(clis.map((cli) => user.install(cli)));
      await user.setup();
      for (const { name } of clis) user.changePlugin(name);
      expect(count((await user.dirigo(['doctor'])).text, /✗ The plugin is outdated/g)).toBe(clis.length);
      expect(count(await user.setup(), /^✓ .*: updated/gm)).toBe(clis.length);
      for (const { name } of clis) {
        // A CLI that loads the plugin from the store has no copy of its own.
        const copies = Object.entries(user.files()).filter(([path, text]) => path.endsWith('CHANGED') && text === name);
        expect(copies.filter(([path]) => path.startsWith('.local'))).toHaveLength(1);
        expect(copies.length).toBeLessThanOrEqual(2);
      }

      rmSync(user.repo, { recursive: true });
      user.script = join(user.store, 'bin/dirigo.js');
      expect(await user.setup()).toMatch(
        new RegExp(`^${clis.map(({ title }) => `✓ ${title}: up to date\n`).join('')}`),
      );
    }),
  400_000,
);

test("the folders that variables name are used, whatever their names hold, and the CLIs' defaults are not", () =>
  withUser(DRIVERS, async (user) => {
    const elsewhere = (name) => join(user.root, `it's 日本 $x #1 @a`, name);
    for (const name of [...DRIVERS.map(({ homeVariable }) => homeVariable), 'XDG_DATA_HOME']) {
      user.env[name] = elsewhere(name);
      user.write(join(elsewhere(name), 'mine'), '');
    }
    const { text } = await user.dirigo(['doctor']);
    for (const { name, title, version } of DRIVERS) {
      expect(text).toContain(
        `${title} ${version}\n  ✗ The plugin is not installed.\n    Run: ${user.script} setup ${name}\n`,
      );
    }
    const installed = await user.setup();
    expect(installed.match(/: installed$/gm)).toHaveLength(DRIVERS.length);
    expect(installed.split('Left for you')[1].match(/(?<=! )[\w ]+(?=: )/g)).toEqual(['Codex']);
    expect(Object.keys(user.files()).filter((path) => /dirigo|plugins/.test(path))).toEqual([]);
    expect((await user.dirigo(['remove'])).text.match(/: (removed|deleted)/g)).toHaveLength(DRIVERS.length + 1);
  }));

test('plugins installed by hand from a git URL are up to date to doctor, and setup takes them over', () =>
  withUser([claude, codex, grok, copilot], async (user) => {
    git(user.repo, 'init', '-q');
    git(user.repo, 'add', 'marketplace', '.claude-plugin', '.agents', '.grok-plugin', '.github');
    git(user.repo, 'commit', '-qm', 'A release');
    git(user.root, 'clone', '-q', '--bare', user.repo, 'dirigo.git');
    const remote = await serveGit(join(user.root, 'dirigo.git'));
    try {
      for (const cli of [claude, codex, copilot]) await user.install(cli, remote.url);
      await user.exec(['grok', 'plugin', 'install', `${remote.url}#marketplace/grok`, '--trust']);
      expect(Object.keys(await user.doctor())).toEqual(['code', 'untrusted', 'no-start-hooks']);
    } finally {
      remote.close();
    }
    expect((await user.setup()).match(/: updated/g)).toHaveLength(4);
    expect((await user.setup()).match(/: up to date/g)).toHaveLength(4);
    await user.dirigo(['remove']);
    expect(user.files()['.copilot/settings.json']).not.toContain('dirigo');
    // Copilot keeps an empty lock file that is named for the URL.
    expect(Object.keys(user.files()).filter((path) => user.namesDirigo(path.replace('dirigo-git.lock', '')))).toEqual(
      [],
    );
  }));

test('a plugin whose checkout is gone is named, and replaced', () =>
  withUser([codex, copilot], async (user) => {
    const checkout = join(user.root, 'old-checkout');
    await user.exec(['cp', '-R', user.repo, checkout]);
    for (const cli of [codex, copilot]) await user.install(cli, checkout);
    rmSync(checkout, { recursive: true });
    expect((await user.dirigo(['doctor'])).text.match(/is broken: .*old-checkout/g)).toHaveLength(2);
    await user.setup();
    expect(Object.keys(await user.doctor())).toEqual(['code', 'untrusted']);
  }));

test('with the npm registry out of reach, OpenCode 1.x starts without waiting for it and is marked', () =>
  withUser([opencode], async (user) => {
    delete user.env.npm_config_offline;
    // Nothing listens there, and npm would try again for longer than this test may last.
    Object.assign(user.env, { npm_config_registry: 'http://127.0.0.1:9', npm_config_fetch_retries: '50' });
    await user.setup();
    await plainTurn(await createSession(user.sandbox, opencode).start());
    expect(existsSync(join(user.home, '.config/opencode/node_modules'))).toBe(false);
    expect(readdirSync(join(user.home, '.config/opencode/plugins'))).toEqual(['dirigo']);
  }));
