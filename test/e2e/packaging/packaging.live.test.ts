// Everything is packed from a checkout of its own, which is deleted before anything is installed.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DRIVERS, driverOf } from '../../harness/drivers/index.ts';
import { git, serveGit } from '../../harness/git-server.ts';
import { CACHE, ROOT, temporaryFolder } from '../../harness/paths.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { createSession } from '../../harness/session.ts';
import { exit, plainTurn } from '../../scenarios/steps.ts';
import { commit, createCheckout, pnpm, run } from './checkout.ts';
import { repack, serveRegistry, serveTrustedPublishing } from './registry.ts';

const LIBRARIES = ['protocol', 'acp-adapter', 'opencode-plugin'];
const DEPENDENCIES = [
  'zod',
  '@agentclientprotocol/sdk',
  '@types/node',
  'undici-types',
  '@lydell/node-pty',
  `@lydell/node-pty-${process.platform}-${process.arch}`,
];
const FIRST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version;

const folder = temporaryFolder();
// On the repository's own disk, since pnpm keeps a store for each.
const checkout = mkdtempSync(join(CACHE, 'checkout-'));
const bare = join(folder, 'dirigo.git');
const tarballOf = (name) => join(folder, `${name}-${FIRST}.tgz`);
const PACKED = ['dirigo', ...LIBRARIES.map((name) => `dirigo-${name}`)];
const commits = {};
let publishing: Awaited<ReturnType<typeof serveTrustedPublishing>>;
let registry: Awaited<ReturnType<typeof serveRegistry>>;
let remote: Awaited<ReturnType<typeof serveGit>>;

const release = (which: 'first' | 'next') => git(bare, 'update-ref', 'refs/heads/main', commits[which]);
const versionAt = (which, path) => JSON.parse(git(bare, 'show', `${commits[which]}:${path}`)).version;

beforeAll(async () => {
  await createCheckout(checkout);
  commits.first = commit(checkout);
  await run(checkout, 'npm', 'pack', '--pack-destination', folder);
  for (const name of LIBRARIES) await pnpm(join(checkout, 'packages', name), 'pack', '--pack-destination', folder);

  writeFileSync(join(checkout, '.changeset/next.md'), "---\n'dirigo': minor\n---\n\nA change.\n");
  await run(checkout, 'npm', 'run', 'release:version');
  await pnpm(checkout, 'install', '--offline', '--frozen-lockfile', '--trust-lockfile');
  commits.next = commit(checkout);
  git(folder, 'clone', '--quiet', '--bare', checkout, bare);
  publishing = await serveTrustedPublishing();
  for (const [key, value] of [
    ['user.name', 'Test'],
    ['user.email', 'test@example.com'],
  ])
    git(checkout, 'config', key, value);
  await run(checkout, 'env', ...publishing.variables, 'npm', 'run', 'release:publish');
  rmSync(checkout, { recursive: true });

  registry = await serveRegistry([...PACKED.map(tarballOf), ...DEPENDENCIES.map((name) => repack(name, folder))]);
  remote = await serveGit(bare);
}, 300_000);

afterAll(() => {
  publishing?.close();
  registry?.close();
  remote?.close();
  for (const path of [folder, checkout]) rmSync(path, { recursive: true, force: true });
});

/** A user who has one CLI, Node and npm. */
const withUser = (name, use) =>
  withSandbox(async (sandbox) => {
    const cli = driverOf(name);
    rmSync(sandbox.repo, { recursive: true });
    symlinkSync(join(dirname(process.execPath), 'npm'), join(sandbox.bin, 'npm'));
    sandbox.add(cli);
    const online = { env: { ...sandbox.env, npm_config_offline: 'false', npm_config_registry: registry.url } };
    const exec = (...command) => sandbox.exec(command, online);
    async function expectReports() {
      const session = await createSession(sandbox, cli).start();
      await plainTurn(session);
      await exit(session);
    }
    release('first');
    await use({ sandbox, exec, expectReports });
  });

test('a changeset moves every package and plugin manifest to one new version', () => {
  const manifests = git(bare, 'ls-tree', '-r', '--name-only', commits.next).match(
    /^(packages\/[^/]+\/|marketplace\/.*\/)?(package|plugin)\.json$/gm,
  );
  const next = versionAt('next', 'package.json');
  expect(next).not.toBe(FIRST);
  expect(manifests.filter((path) => path.startsWith('marketplace/')).length).toBeGreaterThanOrEqual(DRIVERS.length);
  for (const path of manifests)
    expect([path, versionAt('first', path), versionAt('next', path)]).toEqual([path, FIRST, next]);
  expect(git(bare, 'show', `${commits.next}:bin/commands.mjs`)).toContain(`"${next}"`);
});

test("the one changelog has that version, with the changeset's own words", () => {
  expect(git(bare, 'ls-tree', '-r', '--name-only', commits.next).match(/^.*CHANGELOG.*$/gm)).toEqual(['CHANGELOG.md']);
  const [title, newest] = git(bare, 'show', `${commits.next}:CHANGELOG.md`).split(/^## /m);
  expect(title.trim()).toBe('# Changelog');
  expect(newest.split('\n')[0]).toBe(versionAt('next', 'package.json'));
  expect(newest).toMatch(/^A change\.$/m);
  expect(newest).not.toContain('Updated dependencies');
});

test('the release publishes each public package with no stored token', () => {
  expect(publishing.published.toSorted()).toEqual([...LIBRARIES.map((name) => `@dirigo/${name}`), 'dirigo'].sort());
});

test.each(PACKED)('%s packs with a README and a licence, and passes publint and attw', async (name) => {
  const { stdout } = await run(folder, 'tar', '-tzf', tarballOf(name));
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']));
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(tarballOf(name))).buffer },
    level: 'warning',
  });
  // OpenCode and Kilo, not Node, each read the `exports` of the manifest in their plugin folder.
  const ignored = Array(name === 'dirigo' ? 2 : 0).fill('NESTED_PACKAGE_JSON_FIELD_IGNORED');
  expect(messages.map(({ code }) => code)).toEqual(ignored);
  await run(ROOT, 'node_modules/.bin/attw', '--profile', 'esm-only', '--no-definitely-typed', tarballOf(name));
});

test('the libraries type-check and run in a fresh TypeScript project', () =>
  withUser('grok', async ({ sandbox, exec }) => {
    cpSync(new URL('project', import.meta.url), sandbox.project, { recursive: true });
    await exec('npm', 'install', '@dirigo/protocol', '@dirigo/acp-adapter', '@types/node');
    await exec(join(ROOT, 'node_modules/.bin/tsc'));
    expect((await exec('node', 'main.js')).stdout).toBe('waiting\ncompleted\n');
  }));

test.each([
  ['its npm tarball', 'claude', () => tarballOf('dirigo')],
  ['a git+file:// URL', 'codex', () => `git+file://${bare}`],
])('the command installs from %s with npm alone, and sets up %s', (_, name, spec) =>
  withUser(name, async ({ sandbox, exec, expectReports }) => {
    const prefix = join(sandbox.home, 'tools');
    await exec('npm', 'install', '--prefix', prefix, spec());
    const dirigo = join(prefix, 'node_modules/.bin/dirigo');
    const tab = sandbox.openTab();
    await tab.sees(tab.run([dirigo, 'run', '--', 'true']));
    expect(tab.states().at(-1)).toBe('completed');

    await exec(dirigo, 'setup', '--yes', name);
    rmSync(prefix, { recursive: true });
    await expectReports();
  }),
);

test('OpenCode installs its npm package', () =>
  withUser('opencode', async ({ exec, expectReports }) => {
    await exec('opencode', 'plugin', '@dirigo/opencode-plugin', '-g');
    await expectReports();
  }));

describe('from a git URL', () => {
  const copyIntoOpenCode = (url) => [
    ['git', 'clone', '--quiet', url, 'clone'],
    [
      'sh',
      '-c',
      'mkdir -p ~/.config/opencode/plugins && cp -R clone/marketplace/opencode/* ~/.config/opencode/plugins && rm -rf clone',
    ],
  ];
  const WAYS = {
    claude: {
      install: (url) => driverOf('claude').installCommands({}, url),
      update: () => [
        ['claude', 'plugin', 'marketplace', 'update', 'dirigo'],
        ['claude', 'plugin', 'update', 'dirigo@dirigo'],
      ],
      version: ['claude', 'plugin', 'list'],
    },
    codex: {
      install: (url) => driverOf('codex').installCommands({}, url),
      // The daemon upgrades marketplaces by itself, and the command fails when the two meet.
      update: () => [
        ['codex', 'app-server', 'daemon', 'stop'],
        ['codex', 'plugin', 'marketplace', 'upgrade'],
      ],
      version: ['codex', 'plugin', 'list'],
    },
    grok: {
      install: (url) => [['grok', 'plugin', 'install', `${url}#marketplace/grok`, '--trust']],
      update: () => [['grok', 'plugin', 'update']],
      version: ['grok', 'plugin', 'list', '--json'],
    },
    opencode: {
      install: copyIntoOpenCode,
      update: copyIntoOpenCode,
      version: ['sh', '-c', 'cat ~/.config/opencode/plugins/dirigo/package.json'],
    },
  };

  test.each(Object.keys(WAYS))('%s installs the plugin, and updates it to the next version', (name) =>
    withUser(name, async ({ exec, expectReports }) => {
      const way = WAYS[name];
      for (const [which, commands] of Object.entries({ first: way.install, next: way.update })) {
        release(which);
        for (const command of commands(remote.url)) await exec(...command);
        expect((await exec(...way.version)).stdout).toContain(versionAt(which, 'package.json'));
        await expectReports();
      }
    }),
  );
});
