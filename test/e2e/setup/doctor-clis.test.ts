// These tests start no real CLI.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as copilot from '../../../packages/copilot-plugin/src/cli.ts';
import { ROOT } from '../../harness/paths.ts';
import { GEMINI_STAND_IN, STAND_IN, withUser } from './user.ts';

test('the manual lists the id of each note and fault, and no other', () => {
  const sources = readdirSync(join(ROOT, 'packages'))
    .map((name) => join(ROOT, 'packages', name, 'src'))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    // The commands and their steps have findings that `doctor` never prints.
    .filter((path) => /(\/doctor|\/(diagnosis|installer\/src)\/.*)\.ts$/.test(path));
  const idsIn = (text, pattern) => [...text.matchAll(pattern)].map(([, id]) => id);
  const used = sources.flatMap((path) => idsIn(readFileSync(path, 'utf8'), /\b(?:fault|note)\)?\(\s*'([\w-]+)'/g));
  const firstCells = readFileSync(join(ROOT, 'docs/troubleshooting.md'), 'utf8')
    .split('## When doctor finds nothing')[0]
    .match(/^\|[^|]*/gm);
  expect(new Set(idsIn(firstCells.join(), /`([\w-]+)`/g))).toEqual(new Set(used));
});

test('no CLI at all, or none of that name, is a fault', () =>
  withUser([], async (user) => {
    expect(await user.doctor({ PATH: user.bin })).toMatchObject({ code: 1, 'no-cli': {} });
    expect(await user.dirigo(['doctor', 'grok'])).toEqual({ code: 1, text: expect.stringContaining('has no grok.') });
  }));

test('outdated: an older plugin is a fault, and a newer one a note', () =>
  withUser([STAND_IN], async (user) => {
    await user.setup();
    const file = join(user.home, '.config/opencode/plugins/dirigo/package.json');
    user.write(file, { version: '999.0.0' });
    expect(await user.doctor()).toEqual({ code: 0, newer: expect.anything() });
    user.write(file, { version: '0.0.9' });
    const { outdated } = await user.doctor();
    expect(outdated.text).toContain('0.0.9');
    await user.fix(outdated);
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('an OpenCode plugin that came from npm counts as installed, and setup adds no second copy', () =>
  withUser([STAND_IN], async (user) => {
    user.write(join(user.home, '.config/opencode/opencode.json'), { plugin: ['@dirigo/opencode-plugin@0.1.0'] });
    expect(await user.doctor()).toEqual({ code: 0 });
    expect(await user.setup()).toContain('OpenCode: installed from npm (~/.config/opencode/opencode.json:3)');
    expect(readdirSync(join(user.home, '.config/opencode'))).toEqual(['opencode.json']);
  }));

test('in OpenCode: only copied in, loaded as a package too, and plugins turned off', () =>
  withUser([STAND_IN], async (user) => {
    await user.setup();
    user.write(join(user.bin, 'opencode'), '#!/bin/sh\necho 1.19.5\n');
    user.env.npm_config_offline = 'true';
    expect(await user.doctor()).toEqual({ code: 0, 'no-tui-plugin': expect.anything() });
    user.write(join(user.home, '.config/opencode/tui.jsonc'), '{\n"plugin": ["@dirigo/opencode-plugin"]}');
    expect(await user.doctor({ OPENCODE_PURE: '1' })).toMatchObject({
      broken: { cure: { lines: ['~/.config/opencode/tui.jsonc:2'] } },
      'hooks-disabled': {},
    });
  }));

test("in Gemini CLI: hooks turned off by the user's settings or a project's, and a transcript in another format", () =>
  withUser([GEMINI_STAND_IN], async (user) => {
    user.write(join(user.home, '.gemini/settings.json'), '// Mine.\n{"hooksConfig": {"enabled": false}}');
    expect((await user.doctor())['hooks-disabled'].cure.text).toContain('~/.gemini/settings.json');
    user.write(join(user.project, '.gemini/settings.json'), { hooksConfig: { enabled: true, disabled: ['dirigo'] } });
    expect((await user.doctor())['hooks-disabled'].cure.lines).toEqual(['/hooks enable dirigo']);
    user.write(join(user.home, '.gemini/tmp/shop/chats/session-1.jsonl'), '{"sessionId":"1"}\n{"kind":"turn"}\n');
    expect((await user.doctor())['unreadable-session'].text).toContain('session-1.jsonl');
  }));

test("in Gemini CLI a company's settings outrank the user's, and its list of extensions can block ours", () =>
  withUser([GEMINI_STAND_IN], async (user) => {
    const [policy, source] = [join(user.root, 'etc/settings.json'), 'https://example.test/dirigo'];
    user.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH = policy;
    user.write(join(user.home, '.gemini/extensions/dirigo/.gemini-extension-install.json'), { source, type: 'git' });
    user.write(join(user.home, '.gemini/settings.json'), { hooksConfig: { enabled: true } });
    user.write(policy, { hooksConfig: { enabled: false } });
    expect((await user.doctor())['hooks-disabled'].cure.text).toContain(policy);
    user.write(policy, {});
    user.write(join(user.root, 'etc/system-defaults.json'), { security: { allowedExtensions: ['(', '/company/'] } });
    expect(await user.doctor()).toMatchObject({ code: 1, 'hooks-disabled': { cure: { lines: [source] } } });
    user.write(policy, { security: { allowedExtensions: ['/dirigo$'] } });
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test("in Copilot a policy that allows only the company's hooks is a fault", () =>
  withUser([], async (user) => {
    const listed = JSON.stringify([{ name: 'dirigo', marketplace: 'dirigo', enabled: true, installedFrom: user.repo }]);
    const script = `#!/bin/sh\n[ "$1" = plugin ] && echo '${listed}' || echo ${copilot.tested.main}\n`;
    user.write(join(user.bin, 'copilot'), script, 0o755);
    const policy = join(user.root, 'managed-settings.json');
    user.env.COPILOT_TEST_MANAGED_SETTINGS_FILE_PATH = policy;
    user.write(policy, { allowManagedHooksOnly: false });
    expect(await user.doctor()).toEqual({ code: 0 });
    user.write(policy, { allowManagedHooksOnly: true });
    expect(await user.doctor()).toMatchObject({
      code: 1,
      'hooks-disabled': { cure: { text: expect.stringContaining(policy) } },
    });
  }));

test("Gemini CLI's sandbox is a fault, and its variable comes before the settings", () =>
  withUser([GEMINI_STAND_IN], async (user) => {
    expect(await user.doctor({ GEMINI_SANDBOX: 'docker' })).toEqual({ code: 1, sandbox: expect.anything() });
    user.write(join(user.home, '.gemini/settings.json'), { tools: { sandbox: { enabled: true } } });
    expect(await user.doctor()).toEqual({ code: 1, sandbox: expect.anything() });
    expect(await user.doctor({ GEMINI_SANDBOX: 'false' })).toEqual({ code: 0 });
  }));

test('an untested version is a note, and no fault', () =>
  withUser([], async (user) => {
    for (const version of ['1.16.0', '3.0.0']) {
      user.write(join(user.bin, 'opencode'), `#!/bin/sh\necho ${version}\n`, 0o755);
      await user.setup('opencode');
      const found = await user.doctor({ PATH: user.bin });
      expect(found).toMatchObject({
        code: 0,
        'untested-version': { cure: { text: expect.stringContaining('update Dirigo') } },
      });
    }
  }));

test("a version below a CLI's lowest is a fault, which setup names too", () =>
  withUser([], async (user) => {
    user.write(join(user.bin, 'pi'), '#!/bin/sh\necho 0.79.0\n', 0o755);
    expect(await user.setup()).toContain('! pi: Versions before 0.80.4');
    expect(Object.keys(await user.doctor())).toEqual(['code', 'not-installed', 'too-old']);
    // Where nothing more is known, the lowest is the oldest that was tested.
    rmSync(join(user.bin, 'pi'));
    user.write(join(user.bin, 'opencode'), '#!/bin/sh\necho 1.9.0\n', 0o755);
    expect((await user.doctor())['too-old']).toMatchObject({
      level: 'fault',
      text: expect.stringContaining('1.15.13'),
    });
  }));

test('on Windows doctor says that plugins stay silent, and setup changes nothing', () =>
  withUser([STAND_IN], async (user) => {
    const preload = join(user.root, 'windows.cjs');
    user.write(preload, "Object.defineProperty(process, 'platform', { value: 'win32' });");
    const env = { NODE_OPTIONS: `--require ${preload}` };
    const before = user.files();
    expect(await user.doctor(env)).toEqual({
      code: 1,
      windows: expect.objectContaining({ text: expect.stringContaining('silent') }),
    });
    expect(await user.dirigo(['setup', '--yes'], env)).toEqual({ code: 1, text: expect.stringContaining('WSL') });
    expect(user.files()).toEqual(before);
  }));
