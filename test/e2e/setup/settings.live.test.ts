// A user's settings lose nothing to setup or remove, and read-only ones are never left half changed.
import { appendFileSync, chmodSync, existsSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { withUser } from './user.ts';

const [opencode, grok, copilot] = ['opencode', 'grok', 'copilot'].map(driverOf);
const read = (file) => readFileSync(file, 'utf8');

test("Grok's comments and a later change outlast a setup and a remove while the plugin is disabled", () =>
  withUser([grok], async (user) => {
    const file = join(user.env.GROK_HOME, 'config.toml');
    appendFileSync(file, '# First, about "dirigo".\n');
    await user.setup();
    await user.exec(['grok', 'plugin', 'disable', 'dirigo']);
    appendFileSync(file, '# Second.\n');
    await user.setup();
    await user.exec(['grok', 'plugin', 'disable', 'dirigo']);
    user.write(file, `${read(file).replace('"mock"', '"later"')}# Third.\n`);

    const { code, text } = await user.dirigo(['remove']);
    expect(code).toBe(0);
    expect(text.match(/\S+(?= is kept)/g)).toEqual(['', '.2'].map((n) => `~/.grok/config.toml.before-dirigo${n}`));
    const comments = ['.before-dirigo', '.before-dirigo.2', ''].map((suffix) => read(file + suffix).match(/#.*/g));
    expect(comments).toEqual([['# First, about "dirigo".'], ['# Second.'], ['# Third.']]);
    expect(read(file)).toContain('"later"');
  }));

test('a tui.json with a BOM, or with a mistake, is named as the cause', () =>
  withUser([opencode], async (user) => {
    const file = join(user.home, '.config/opencode/tui.json');
    user.write(file, '\uFEFF{}');
    expect(await user.dirigo(['setup', '--yes'])).toEqual({
      code: 1,
      text: expect.stringContaining('~/.config/opencode/tui.json starts with a byte order mark'),
    });
    expect(existsSync(join(dirname(file), 'plugins'))).toBe(false);
    user.write(file, '{"half": ');
    expect((await user.dirigo(['setup', '--yes'])).text).toMatch(/failed: .*Invalid JSON in \S+tui\.json/s);
  }));

test("OpenCode's tui.jsonc is put back byte for byte, through a link", () =>
  withUser([opencode], async (user) => {
    const [file, link] = ['dotfiles/tui', '.config/opencode/tui.jsonc'].map((path) => join(user.home, path));
    const text = '// Mine.\r\n{"theme": "system", "plugin": [],}\r\n';
    user.write(file, text);
    symlinkSync(file, link);
    await user.setup();
    expect(readFileSync(file, 'utf8')).toContain('plugins/dirigo');
    await user.dirigo(['remove']);
    expect(readFileSync(file, 'utf8')).toBe(text);
    expect(readlinkSync(link)).toBe(file);
  }));

test('settings that Copilot would overwrite or ignore stop setup, and others are put back byte for byte', () =>
  withUser([copilot], async (user) => {
    const file = join(user.env.COPILOT_HOME, 'settings.json');
    user.write(file, '{"half": ');
    expect(await user.dirigo(['setup', '--yes'])).toEqual({ code: 1, text: expect.stringContaining('is not valid') });
    expect(read(file)).toBe('{"half": ');

    user.write(file, '{"beep": "yes"}');
    const text = expect.stringMatching(/ignores all of ~\/.copilot\/settings.json.*\n +beep: Expected boolean/);
    expect(await user.dirigo(['setup', '--yes'])).toEqual({ code: 1, text });
    expect(read(file)).toBe('{"beep": "yes"}');

    const mine = '\uFEFF// Mine.\r\n{\r\n  "beep": true,\r\n}\r\n';
    user.write(file, mine);
    await user.setup();
    expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
    expect(read(file)).toBe(mine);
  }));

const asToml = (text, lines) => `${text}\n${lines}\n`;
const asJson = (text, lines) => JSON.stringify({ ...JSON.parse(text || '{}'), ...JSON.parse(`{${lines}}`) });

test.each([
  ['claude', '.claude/settings.json', asJson],
  ['codex', '.codex/config.toml', asToml],
  ['opencode', '.config/opencode/tui.json', asJson],
  ['grok', '.grok/config.toml', asToml],
  ['copilot', '.copilot/settings.json', asJson],
])(
  '%s with ~/%s linked into a read-only folder installs once the printed lines are added, and is removed',
  (name, path, merge) =>
    withUser([driverOf(name)], async (user) => {
      const [link, file] = [join(user.home, path), join(user.home, 'nix/settings')];
      const before = existsSync(link) ? read(link) : '';
      async function generate(text) {
        await user.exec(['rm', '-f', link]);
        if (existsSync(file)) await user.exec(['chmod', '-R', 'u+w', dirname(file)]);
        user.write(file, text);
        symlinkSync(file, link);
        for (const path of [file, dirname(file)]) chmodSync(path, 0o555);
      }
      // Root ignores permissions unless it gives that right up.
      if (process.getuid() === 0)
        user.launcher = ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'];
      try {
        await generate(before);
        const refused = await user.dirigo(['setup', '--yes']);
        expect(refused).toEqual({ code: 1, text: expect.stringContaining(`~/${path} is read-only`) });
        expect(Object.keys(user.files()).filter((path) => path.includes('dirigo'))).toEqual([]);

        const merged = merge(before, /(?<=run setup again:\n)( .*\n)+/.exec(refused.text)[0]);
        await generate(merged);
        await user.setup();
        user.changePlugin(name);
        expect(await user.setup()).toContain(': updated');
        expect(Object.keys(await user.doctor())).toEqual(name === 'codex' ? ['code', 'untrusted'] : ['code']);

        expect(await user.dirigo(['remove'])).toEqual({ code: 0, text: expect.stringContaining(`~/${path}`) });
        expect(Object.keys(user.files()).filter(user.namesDirigo)).toEqual([]);
        expect(read(link)).toBe(merged);
      } finally {
        chmodSync(dirname(file), 0o755);
      }
    }),
);
