import {
  appendFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { addLinesStep, takeLinesOutSteps, whyCannotAddTo } from '../src/rc-file.ts';

const OURS = 'load dirigo # added by dirigo setup';
let [home, file] = ['', ''];
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'dirigo-rc-'));
  file = join(home, '.zshrc');
  vi.stubEnv('HOME', home);
  return () => rmSync(home, { recursive: true });
});

const read = () => readFileSync(file, 'latin1');
const write = (bytes) => writeFileSync(file, bytes, 'latin1');
const add = () => addLinesStep(file, ['load dirigo']).run();
const takeOut = () => takeLinesOutSteps(file).map((step) => step.run());

test.each([
  ['plain', 'a\n', `a\n${OURS}\n`],
  ['empty', '', `${OURS}\n`],
  ['not ended', 'a', `a\n${OURS}\n`],
  ['CRLF with a BOM', '\xEF\xBB\xBFa\r\nb', `\xEF\xBB\xBFa\r\nb\r\n${OURS}\r\n`],
  ['Latin-1', '# caf\xE9\n\n\n', `# caf\xE9\n\n\n${OURS}\n`],
])('a file that is %s gets the line, and comes back byte for byte', (_, before, after) => {
  write(before);
  add();
  expect(read()).toBe(after);
  add();
  expect(readdirSync(home)).toEqual(['.zshrc', '.zshrc.before-dirigo']);
  takeOut();
  expect([read(), readdirSync(home)]).toEqual([before, ['.zshrc']]);
});

test('a file that setup made is deleted, unless the user has added to it', () => {
  add();
  add();
  takeOut();
  expect(readdirSync(home)).toEqual([]);
  add();
  appendFileSync(file, 'mine\n');
  takeOut();
  expect(read()).toBe('mine\n');
});

test('later changes stay, and so does a copy that has a line which the file lacks', () => {
  write('a\nb\n');
  add();
  write(`${OURS}\nb\nc\n`);
  expect(takeOut()).toEqual(['~/.zshrc.before-dirigo is kept, because it has lines that the file lacks.']);
  expect([read(), existsSync(`${file}.before-dirigo`)]).toEqual(['b\nc\n', true]);
});

test('a line that the user has put in a block or a comment is left', () => {
  write(`if true; then\n  ${OURS}\nfi\n# ${OURS}\n`);
  expect(takeOut()).toEqual([]);
});

test('a link of any kind, UTF-16 and a line that goes on are not edited', () => {
  mkdirSync(join(home, 'dotfiles'));
  symlinkSync(join(home, 'dotfiles'), join(home, '.config'));
  symlinkSync(join(home, 'gone'), join(home, 'dangling'));
  write(`${OURS}\n`);
  linkSync(file, join(home, 'dotfiles/zshrc'));
  for (const path of ['.config/fish/config.fish', '.config/zshrc', 'dangling', '.zshrc']) {
    expect(whyCannotAddTo(join(home, path))).toBe('is linked from elsewhere');
  }
  expect(takeOut()).toEqual([]);

  rmSync(file);
  writeFileSync(file, '\uFEFFa\n', 'utf16le');
  expect(whyCannotAddTo(file)).toBe('is not plain text');
  write('a \\\n');
  expect(whyCannotAddTo(file)).toBe('ends in a line that goes on');
});
