import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { settingsFile } from '../src/index.ts';

function open(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'config');
  writeFileSync(file, text);
  const settings = settingsFile(file, parse);
  const read = (name = 'config') => readFileSync(join(folder, name), 'utf8');
  return {
    /** As a CLI does that parses the file, adds the plugin and writes the result. */
    install() {
      for (const step of settings.setAsideSteps()) step.run();
      writeFileSync(file, stringify({ ...parse(read().replace('\uFEFF', '')), plugins: { enabled: ['dirigo'] } }));
    },
    edit: (change) => writeFileSync(file, change(read())),
    remove: () => settings.putBackSteps(true).map((step) => step.run()),
    files: () => Object.fromEntries(readdirSync(folder).map((name) => [name, read(name)])),
  };
}

test.each([
  'x = false#note\n',
  '# "dirigo" is next\nx = 1\n',
  'name = "dirigo" # mine\n',
  '\uFEFF# note\r\n\r\nx = 1\r\n',
  'allow = ["Read(src/**)", "http://a#b", \'#\', "*/"] # note\n',
  'text = """\n# no comment\n"""" # it\'s one\n',
  '',
])('%j comes back byte for byte after two installs', (text) => {
  const config = open(text);
  config.install();
  config.install();
  config.remove();
  expect(config.files()).toEqual({ config: text });
});

test.each([
  ['a value', (text) => text.replace('false', 'true')],
  ['a new comment', (text) => `# new\n${text}`],
  ['the same comment twice', (text) => `#note\n#note\n${text.replace('false', 'true')}`],
  ['an empty list', (text) => `y = []\n${text}`],
  ['the word dirigo in another list', (text) => `projects = ["dirigo"]\n${text}`],
  ['half an edit', (text) => `${text}[half`],
])('a later change of %s stays, and so does the copy', (_, change) => {
  const config = open('x = false#note\n');
  config.install();
  config.edit(change);
  const before = config.files();
  expect(config.remove()).toEqual([expect.stringContaining('config.before-dirigo is kept')]);
  expect(config.files()).toEqual({ config: before.config, 'config.before-dirigo': 'x = false#note\n' });
});

test('a second install does not overwrite a copy that was kept', () => {
  const config = open('x = 1 # first\n');
  config.install();
  config.edit((text) => `y = 2 # second\n${text}`);
  const second = config.files().config;
  config.install();
  config.remove();
  expect(config.files()).toEqual({ config: second, 'config.before-dirigo': 'x = 1 # first\n' });
});

test('a copy is deleted when the file has all that it has', () => {
  const config = open('x = 1\n');
  config.install();
  config.edit((text) => `y = 2\n${text}`);
  config.remove();
  expect(Object.keys(config.files())).toEqual(['config']);
});
