import { chownSync, existsSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DRIVERS, driverOf } from '../../harness/drivers/index.ts';
import { STAND_IN, withUser } from './user.ts';

const [opencode, grok] = ['opencode', 'grok'].map(driverOf);
const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
/** Leaves out what a CLI adds as it saves its settings: a `$schema`, and empty lists of plugins. */
const settingsIn = (text) =>
  Object.fromEntries(
    Object.entries(JSON.parse(text)).filter(
      ([key, value]) => key !== '$schema' && !/^(\[\]|\{\})$/.test(JSON.stringify(value)),
    ),
  );

test('a home is as it was, except for what the CLIs themselves write', () =>
  withUser(DRIVERS, async (user) => {
    for (const file of ['.codex/config.toml', '.grok/config.toml']) {
      edit(join(user.home, file), (text) => `# Mine.\n${text}`);
    }
    user.write(join(user.home, '.config/opencode/plugins/mine.js'), 'export default {}');
    const before = user.files();
    await user.setup();
    expect(await user.dirigo(['remove'])).toMatchObject({ code: 0 });
    const after = user.files();

    // Claude Code keeps its own state in `.claude.json`.
    const changed = Object.keys(before).filter(
      (path) => before[path] !== after[path] && !path.endsWith('/.claude.json'),
    );
    expect(changed.filter((path) => !path.endsWith('.json'))).toEqual([]);
    for (const path of changed) expect([path, settingsIn(after[path])]).toEqual([path, settingsIn(before[path])]);

    // The sandbox's own name has "dirigo" in it.
    const names = (text) => /dirigo(?!-test-)/i.test(text);
    const traces = Object.keys(after).filter((path) => names(path) || names(after[path]));
    // Codex's log, and the cache of compiled code that OpenCode's runtime shares with all that it runs.
    // Gemini CLI keeps a signed hash of each extension that it ever installed.
    const kept = /^\.codex\/logs_|^\.bun\/install\/cache\/@t@\/|^\.gemini\/extension_integrity\.json$/;
    expect(traces.filter((path) => !kept.test(path))).toEqual([]);
  }));

test("Grok's settings are not put back over a later change, and the copy with the comments is named", () =>
  withUser([grok], async (user) => {
    const file = join(user.env.GROK_HOME, 'config.toml');
    edit(file, (text) => `# Mine.\n${text}`);
    await user.setup();
    edit(file, (text) => text.replace('"mock"', '"later"'));
    await user.exec(['grok', 'plugin', 'disable', 'dirigo']);
    expect((await user.dirigo(['remove'])).text).toContain('~/.grok/config.toml.before-dirigo is kept');
    expect(readFileSync(file, 'utf8')).toContain('"later"');
    expect(readFileSync(`${file}.before-dirigo`, 'utf8')).toContain('# Mine.');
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

test('naming a CLI removes its plugin alone, and a second remove finds nothing to do', () =>
  withUser([STAND_IN, grok], async (user) => {
    await user.setup();
    expect(await user.dirigo(['remove', 'opencode'])).toEqual({ code: 0, text: '✓ OpenCode: removed\n' });
    expect(await user.dirigo(['remove', 'opencode'])).toEqual({ code: 0, text: '✓ OpenCode: not installed\n' });
    expect(await user.dirigo(['doctor', 'grok'])).toMatchObject({ code: 0 });
    expect(existsSync(user.store)).toBe(true);
  }));

test('the state file of a killed Claude Code is deleted, and a file with a similar name is not', () =>
  withUser([driverOf('claude')], async (user) => {
    await user.setup();
    const files = ['123', 'txt'].map((end) => join(user.home, `.cache/dirigo-claude-module.${end}`));
    for (const file of files) user.write(file, '');
    await user.dirigo(['remove']);
    expect(files.map(existsSync)).toEqual([false, true]);
  }));

test.runIf(process.getuid() === 0)("an inbox is deleted from a cache folder that is another user's", () =>
  withUser([grok], async (user) => {
    await user.setup();
    const inbox = join(user.home, `.cache/dirigo-grok-${process.platform === 'linux' ? hostname() : 'local'}`);
    user.write(join(inbox, '1.body'), '');
    chownSync(join(user.home, '.cache'), 65534, 65534);
    await user.dirigo(['remove']);
    expect(existsSync(inbox)).toBe(false);
  }),
);

test('the store is kept for a CLI that has the plugin but is not on the PATH', () =>
  withUser([STAND_IN, grok], async (user) => {
    await user.setup();
    const { code, text } = await user.dirigo(['remove'], { PATH: user.bin });
    expect(code).toBe(1);
    expect(text).toMatch(/✓ OpenCode: removed\n✗ Grok Build: .* not on the PATH/);
    expect(existsSync(user.store)).toBe(true);
  }));

test('the lines that the user added are named, and left alone', () =>
  withUser(
    [STAND_IN],
    async (user) => {
      const [line] = /eval .*/.exec(await user.setup());
      const alias = "alias opencode='~/.local/share/dirigo/bin/dirigo.js run -- opencode'";
      const files = {
        '.zshrc': `\uFEFF# ${alias}\r\n\r${alias}\r\n`,
        '.bashrc': line,
        '.config/tmux/tmux.conf': 'run-shell ~/.local/share/dirigo/dirigo.tmux',
      };
      for (const [path, text] of Object.entries(files)) user.write(join(user.home, path), text);
      const { text } = await user.dirigo(['remove']);
      expect(text.match(/~\S+:\d+/g)).toEqual(['~/.config/tmux/tmux.conf:1', '~/.zshrc:3', '~/.bashrc:1']);
      expect(readFileSync(join(user.home, '.zshrc'), 'utf8')).toBe(files['.zshrc']);
    },
    { env: { LC_DIRIGO_ACTIVITY: '' } },
  ));
