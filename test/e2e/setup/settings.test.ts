// A user's settings lose nothing to setup or remove, and read-only ones are never left half changed.
import { appendFileSync, chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { driverOf } from '../../harness/drivers/index.ts';
import { withUser } from './user.ts';

const [opencode, grok] = ['opencode', 'grok'].map(driverOf);
const read = (file) => readFileSync(file, 'utf8');

test("Grok's comments outlast a setup and a remove while the plugin is disabled", () =>
  withUser([grok], async (user) => {
    const file = join(user.env.GROK_HOME, 'config.toml');
    appendFileSync(file, '# First, about "dirigo".\n');
    await user.setup();
    await user.exec(['grok', 'plugin', 'disable', 'dirigo']);
    appendFileSync(file, '# Second.\n');
    await user.setup();
    await user.exec(['grok', 'plugin', 'disable', 'dirigo']);
    appendFileSync(file, '# Third.\n');

    const { code, text } = await user.dirigo(['remove']);
    expect(code).toBe(0);
    expect(text.match(/\S+(?= is kept)/g)).toEqual(['', '.2'].map((n) => `~/.grok/config.toml.before-dirigo${n}`));
    const comments = ['.before-dirigo', '.before-dirigo.2', ''].map((suffix) => read(file + suffix).match(/#.*/g));
    expect(comments).toEqual([['# First, about "dirigo".'], ['# Second.'], ['# Third.']]);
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

        const merged = merge(before, refused.text.split('run setup again:\n')[1]);
        await generate(merged);
        await user.setup();
        user.changePlugin(name);
        expect(await user.setup()).toContain(': updated');
        expect(Object.keys(await user.doctor())).toEqual(name === 'codex' ? ['code', 'untrusted'] : ['code']);

        expect(await user.dirigo(['remove'])).toEqual({ code: 0, text: expect.stringContaining(`~/${path}`) });
        expect(Object.keys(user.files()).filter((path) => /dirigo(?!-test-)/.test(path))).toEqual([]);
        expect(read(link)).toBe(merged);
      } finally {
        chmodSync(dirname(file), 0o755);
      }
    }),
);
