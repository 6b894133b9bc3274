import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DRIVERS, driverOf } from '../../harness/drivers/index.ts';
import { STAND_IN, withUser } from './user.ts';

const [claude, codex, opencode, grok] = ['claude', 'codex', 'opencode', 'grok'].map(driverOf);

test('not installed: each CLI is a fault, with its own command', () =>
  withUser(DRIVERS, async (user) => {
    const { code, text } = await user.dirigo(['doctor']);
    expect(code).toBe(1);
    for (const { name, title, version } of DRIVERS) {
      expect(text).toContain(
        `${title} ${version}\n  ✗ The plugin is not installed.\n    Run: ${user.script} setup ${name}\n`,
      );
    }
    expect(text).toContain(`${DRIVERS.length} faults.`);
  }));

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

test.each(
  [
    [claude, (user) => user.exec(['claude', 'plugin', 'disable', 'dirigo@dirigo'])],
    [grok, (user) => user.exec(['grok', 'plugin', 'disable', 'dirigo'])],
    [
      codex,
      (user) => {
        const file = join(user.env.CODEX_HOME, 'config.toml');
        user.write(file, readFileSync(file, 'utf8').replace('enabled = true', 'enabled = false'));
      },
    ],
  ].map(([cli, disable]) => ({ cli, disable })),
)('disabled in $cli.title, and fixed', ({ cli, disable }) =>
  withUser([cli], async (user) => {
    await user.setup();
    await disable(user);
    await user.fix((await user.doctor()).disabled);
    expect(Object.keys(await user.doctor())).toEqual(cli === codex ? ['code', 'untrusted'] : ['code']);
  }),
);

test("hooks disabled in Grok, by turning off the plugin's MCP server, and fixed", () =>
  withUser([grok], async (user) => {
    await user.setup();
    await user.exec(['grok', 'mcp', 'disable', 'dirigo']);
    await user.fix((await user.doctor())['hooks-disabled']);
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('in OpenCode: only copied in, loaded as a package too, and plugins turned off', () =>
  withUser([opencode], async (user) => {
    await user.install(opencode);
    expect(await user.doctor()).toEqual({ code: 0, 'no-tui-plugin': expect.anything() });
    user.write(join(user.home, '.config/opencode/tui.jsonc'), '{\n"plugin": ["@dirigo/opencode-plugin"]}');
    expect(await user.doctor({ OPENCODE_PURE: '1' })).toMatchObject({
      broken: { cure: { lines: ['~/.config/opencode/tui.jsonc:2'] } },
      'hooks-disabled': {},
    });
  }));

test('in Grok: installed without the start hooks is a note, and fixed beside hooks of the user', () =>
  withUser([grok], async (user) => {
    const mine = join(user.env.GROK_HOME, 'hooks/mine.json');
    user.write(mine, '{}');
    await user.install(grok);
    const found = await user.doctor();
    expect(found).toEqual({ code: 0, 'no-start-hooks': expect.anything() });
    await user.fix(found['no-start-hooks']);
    expect(await user.doctor()).toEqual({ code: 0 });
    await user.dirigo(['remove']);
    expect(readdirSync(dirname(mine))).toEqual(['mine.json']);
  }));

test('an OpenCode plugin that came from npm counts as installed, and setup adds no second copy', () =>
  withUser([STAND_IN], async (user) => {
    user.write(join(user.home, '.config/opencode/opencode.json'), { plugin: ['@dirigo/opencode-plugin@0.1.0'] });
    expect(await user.doctor()).toEqual({ code: 0 });
    expect(await user.setup()).toContain('OpenCode: installed from npm (~/.config/opencode/opencode.json:3)');
    expect(readdirSync(join(user.home, '.config/opencode'))).toEqual(['opencode.json']);
  }));

test('installed twice in Grok, and fixed', () =>
  withUser([grok], async (user) => {
    await user.setup();
    await user.install(grok);
    const { broken } = await user.doctor();
    expect(broken.text).toContain('2 times');
    await user.fix(broken);
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('hooks disabled in Claude Code: the file that decides is named, however it was saved', () =>
  withUser([claude], async (user) => {
    await user.setup();
    const file = join(user.env.CLAUDE_CONFIG_DIR, 'settings.json');
    const settings = { ...JSON.parse(readFileSync(file, 'utf8')), disableAllHooks: true };
    user.write(file, `\uFEFF${JSON.stringify(settings, null, 2).replaceAll('\n', '\r\n')}`);
    expect((await user.doctor())['hooks-disabled'].cure.text).toBe(
      'Take "disableAllHooks" out of ~/.claude/settings.json.',
    );
    user.write(join(user.project, '.claude/settings.local.json'), { disableAllHooks: false });
    expect(await user.doctor()).toEqual({ code: 0 });
  }));

test('in Codex: untrusted, trusted, untrusted after an update, then hooks disabled all at once and singly', () =>
  withUser([codex], async (user) => {
    await user.setup();
    expect(await user.doctor()).toMatchObject({ code: 1, untrusted: {} });
    const tab = user.openTab();
    const exited = tab.run(['codex', '--no-daemon']);
    await codex.ready(tab);
    await codex.keys.exit(tab);
    await tab.sees(exited);
    expect(await user.doctor()).toEqual({ code: 0 });

    await user.exec(['codex', 'features', 'disable', 'hooks']);
    await user.fix((await user.doctor())['hooks-disabled']);
    expect(await user.doctor()).toEqual({ code: 0 });

    user.changePlugin('codex');
    expect(await user.setup()).toContain('Trust all and continue');

    const file = join(user.env.CODEX_HOME, 'config.toml');
    user.write(file, readFileSync(file, 'utf8').replace('trusted_hash', 'enabled = false\n$&'));
    expect((await user.doctor())['hooks-disabled'].cure.text).toContain('/hooks');
  }));

test('a CLI that cannot answer is a fault that quotes its error', () =>
  withUser([codex], async (user) => {
    appendFileSync(join(user.env.CODEX_HOME, 'config.toml'), '[half');
    expect((await user.doctor())['cli-failed'].text).toContain('config.toml');
  }));

test('no Node, or an old one, on the PATH', () =>
  withUser([grok], async (user) => {
    await user.setup();
    // Grok's own binary, as its installer leaves it, since npm's launcher needs Node itself.
    const { stdout } = await user.exec(['sh', '-c', 'command -v grok']);
    user.write(
      join(user.bin, 'grok'),
      `#!/bin/sh\nPATH='${user.env.PATH}' exec '${stdout.trim()}' "$@"\n`.replace(
        user.bin,
        join(process.execPath, '..'),
      ),
      0o755,
    );
    rmSync(join(user.bin, 'node'));
    const none = await user.doctor({ PATH: user.bin });
    expect(none).toMatchObject({ code: 1, 'no-node': { text: expect.stringContaining('has none') } });
    const fixed = await user.exec(['/bin/sh', '-c', `${none['no-node'].cure.lines[0]}; node -v`], {
      env: { PATH: user.bin, HOME: user.home },
    });
    expect(fixed.stdout.trim()).toBe(process.version);
    user.write(join(user.bin, 'node'), '#!/bin/sh\necho v18.19.0\n', 0o755);
    expect((await user.doctor({ PATH: user.bin }))['no-node'].text).toContain('has 18.19.0');
  }));

test('an untested version is a note, and no fault', () =>
  withUser([], async (user) => {
    for (const [version, cure] of [
      ['1.9.0', 'Update OpenCode.'],
      ['3.0.0', 'update Dirigo'],
    ]) {
      user.write(join(user.bin, 'opencode'), `#!/bin/sh\necho ${version}\n`, 0o755);
      await user.setup('opencode');
      const found = await user.doctor({ PATH: user.bin });
      expect(found).toMatchObject({ code: 0, 'untested-version': { cure: { text: expect.stringContaining(cure) } } });
    }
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
