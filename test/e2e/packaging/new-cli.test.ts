import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isToolTerminal } from '@dirigo/reporter/node';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { TOOL_VARIABLES } from '../../../tools/build/built-in.ts';
import { ROOT, temporaryFolder } from '../../harness/paths.ts';
import { SHELLS } from '../../harness/shells.ts';

/** Each is a user's XDG_DATA_HOME. The first two have a store, and the last one's user never ran `setup`. */
const [before, after, empty] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];

function build(dataHome: string, ...preload: string[]) {
  const imports = ['tsx', ...preload].flatMap((module) => ['--import', module]);
  execFileSync(process.execPath, [...imports, 'tools/build/bundle.ts', '--out', join(dataHome, 'dirigo')], {
    cwd: ROOT,
  });
}

function plugins(dataHome: string) {
  const folder = join(dataHome, 'dirigo/marketplace');
  const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), 'latin1')]));
}

beforeAll(() => {
  vi.stubGlobal('DIRIGO_TOOL_VARIABLES', TOOL_VARIABLES);
  build(before);
  build(after, './test/e2e/packaging/invented-cli.ts');
});
afterAll(() => {
  for (const folder of [before, after, empty]) rmSync(folder, { recursive: true });
});

test('a new CLI with new variables changes no byte in marketplace/', () => {
  const [old, now] = [plugins(before), plugins(after)];
  expect(Object.keys(old)).toContain('codex/follower.mjs');
  expect(Object.keys({ ...old, ...now }).filter((path) => old[path] !== now[path])).toEqual([]);
});

describe.each(SHELLS)("the plugins, and Claude Code's hook in %s", (shell) => {
  const script = join(before, 'dirigo/marketplace/claude/other-clis.sh');
  const holds = (call: string, env) =>
    spawnSync(shell, ['-c', `. "$0"; ${call}`, script], { stdio: 'ignore', env: { PATH: process.env.PATH, ...env } })
      .status === 0;

  test.each([
    [{ CODEX_THREAD_ID: 'a' }, 'no store', true],
    [{ GEMINI_CLI: '1' }, 'no store', true],
    [{ GROK_AGENT: '1' }, 'no store', true],
    [{ ACME_SESSION: 'a' }, 'no store', false],
    [{ ACME_SESSION: 'a' }, 'the new store', true],
    [{ ACME_AGENT: '1' }, 'the new store', true],
    [{ ACME_AGENT: '0', ACME_SESSION: '', GROK_AGENT: 'mine', ACME_EXTENSION: '/ours' }, 'the new store', false],
  ])('with %j and %s, a tool: %s', (variables, store, isTool) => {
    const env = { ...variables, XDG_DATA_HOME: store === 'no store' ? empty : after };
    expect([isToolTerminal(env), holds('is_tool', env)]).toEqual([isTool, isTool]);
  });

  test.each([
    [{ PLUGIN_ROOT: '/ours' }, 'no store', true],
    [{ GROK_PLUGIN_ROOT: '/ours' }, 'no store', true],
    [{ COPILOT_PLUGIN_ROOT: '/ours' }, 'no store', true],
    [{ ACME_EXTENSION: '/ours' }, 'the new store', true],
    [{ ACME_EXTENSION: '/theirs', ACME_SESSION: '/ours' }, 'the new store', false],
  ])('with %j and %s, run by another CLI: %s', (variables, store, isOther) => {
    const env = { ...variables, XDG_DATA_HOME: store === 'no store' ? empty : after };
    expect(holds('is_run_by_other_cli /ours', env)).toBe(isOther);
  });
});
