import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { ROOT } from '../../../test/harness/paths.ts';
import { CLIS } from '../src/clis.ts';

const sourcesOf = (name) =>
  readdirSync(join(ROOT, 'packages', name, 'src'), { recursive: true })
    .filter((file) => /\.(ts|sh)$/.test(file))
    .map((file) => join('packages', name, 'src', file));
const read = (file) => readFileSync(join(ROOT, file), 'utf8');

test('the shared packages and the workflows name no CLI', () => {
  const names = new RegExp(`(?<![a-z])(${CLIS.map(({ name }) => name).join('|')})(?![a-z])`, 'i');
  const workflows = readdirSync(join(ROOT, '.github/workflows')).map((file) => join('.github/workflows', file));
  const files = [...['reporter', 'follower', 'installer', 'cli'].flatMap(sourcesOf), ...workflows];
  expect(files.filter((file) => names.test(read(file)))).toEqual(['packages/cli/src/clis.ts']);
});

test('timing constants are only in the files named timing.ts', () => {
  const files = readdirSync(join(ROOT, 'packages')).flatMap(sourcesOf);
  const strays = files.filter((file) => !file.endsWith('/timing.ts') && /const (?!MINUTE)\w+_MS =/.test(read(file)));
  expect(strays).toEqual([]);
});

test('the npm package holds the marketplace folder of every CLI', () => {
  expect(manifest.files).toEqual(expect.arrayContaining(CLIS.flatMap((cli) => cli.marketplaceFolder ?? [])));
});

describe('the mode of a command line', () => {
  test.each([
    [['claude'], 'interactive'],
    [['claude', 'why does mkdir -p fail'], 'interactive'],
    [['claude', '--', '-p'], 'interactive'],
    [['claude', '-p', 'hello'], 'headless'],
    [['claude', '--model', 'x', '--print'], 'headless'],
    [['codex', 'exec the plan in TODO.md'], 'interactive'],
    [['codex', 'debug the app-server'], 'interactive'],
    [['codex', '-m', 'exec'], 'interactive'],
    [['codex', '--', 'exec'], 'interactive'],
    [['codex', 'resume', '--last'], 'interactive'],
    [['codex', 'exec', 'hello'], 'headless'],
    [['codex', '-c', 'a=b', '--search', 'e', 'hello'], 'headless'],
    [['codex', 'review', '--uncommitted'], 'headless'],
    [['codex', 'app-server'], 'server'],
    [['codex', 'app-server', '--listen', 'unix:///tmp/own.sock'], 'server'],
    [['codex', '-c', 'a=b', 'app-server', '--listen', 'unix://'], 'daemon'],
    [['gemini', 'why does mkdir -p fail'], 'interactive'],
    [['gemini', '-i', '-p'], 'interactive'],
    [['gemini', '--prompt=hello'], 'headless'],
    [['gemini', '-yp', 'hello'], 'headless'],
    [['gemini', '--acp'], 'server'],
    [['grok', 'make the agent headless'], 'interactive'],
    [['grok', 'why does mkdir -p fail'], 'interactive'],
    [['grok', '--rules', 'agent', 'stdio'], 'interactive'],
    [['grok', '-p', 'explain agent stdio'], 'headless'],
    [['grok', '-cp', 'hello'], 'headless'],
    [['grok', '--single=hello'], 'headless'],
    [['grok', '--prompt-file', 'x'], 'headless'],
    [['grok', 'agent', 'leader', '--no-exit-on-disconnect'], 'daemon'],
    [['grok', '--cwd', 'a b', 'agent', '-m', 'x', '--always-approve', 'stdio'], 'server'],
    [['kilo', '--worktree', 'run'], 'interactive'],
    [['kilo', 'run', 'remote'], 'headless'],
    [['kilo', 'remote'], 'server'],
    [['kilo', 'daemon', 'start'], 'server'],
    [['opencode'], 'interactive'],
    [['opencode', '--prompt', 'run'], 'interactive'],
    [['opencode', 'run', '-i'], 'interactive'],
    [['opencode', '--mini'], 'interactive'],
    [['opencode', 'run', 'serve the web'], 'headless'],
    [['opencode', '--log-level', 'DEBUG', 'run', 'serve'], 'headless'],
    [['opencode', 'serve'], 'server'],
    [['opencode', 'acp'], 'server'],
    [['copilot', '-i', '-p'], 'interactive'],
    [['copilot', '--resume', '--allow-tool=write'], 'interactive'],
    [['copilot', '-sp', 'explain --acp'], 'headless'],
    [['copilot', '--prompt=hello'], 'headless'],
    [['copilot', '--acp'], 'server'],
    [['copilot', '--headless', '--stdio'], 'server'],
    [['pi', 'list the files'], 'interactive'],
    [['pi', '-np', '--name', '-p'], 'interactive'],
    [['pi', '-p', 'install'], 'headless'],
    [['pi', '--mode', 'json', 'hello'], 'headless'],
    [['pi', '--mode', 'rpc'], 'server'],
    [['pi', 'install', './x'], 'server'],
  ])('%j is %s', ([program, ...args], mode) => {
    expect(CLIS.find((cli) => cli.program === program).modeOf(args)).toBe(mode);
  });
});
