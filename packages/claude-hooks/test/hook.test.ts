// The built plugin's commands, run as Claude Code runs them, with bad input.

import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { processes } from '@dirigo/reporter/node';
import { expect, onTestFinished, test } from 'vitest';
import { temporaryFolder } from '../../../test/harness/paths.ts';
import { pathOf, SHELLS, useShell } from '../../../test/harness/shells.ts';

const PLUGIN = fileURLToPath(new URL('../../../marketplace/claude', import.meta.url));
const { hooks } = JSON.parse(readFileSync(join(PLUGIN, 'hooks/hooks.json'), 'utf8'));
const STOP = '{"hook_event_name":"Stop"}';
const HUGE = JSON.stringify({ hook_event_name: 'PermissionRequest', tool_input: 'x'.repeat(50_000_000) });

function setUp({ node = true, shell = SHELLS.at(-1) } = {}) {
  const root = temporaryFolder();
  const [bin, data, logFile] = ['bin', 'data', 'log'].map((name) => join(root, name));
  for (const folder of [bin, data]) mkdirSync(folder);
  for (const name of ['cat', 'date', 'mkdir', 'readlink', 'rm', 'sleep']) symlinkSync(pathOf(name), join(bin, name));
  const sh = useShell(shell, bin);
  if (node) symlinkSync(process.execPath, join(bin, 'node'));
  // Stands for a Claude Code with no terminal.
  const agent = spawn('sleep', ['60'], { detached: true, stdio: 'ignore' });
  onTestFinished(() => {
    agent.kill();
    rmSync(root, { recursive: true, maxRetries: 5 });
  });
  const env = {
    PATH: bin,
    HOME: root,
    DIRIGO_LOG: logFile,
    CLAUDE_PID: `${agent.pid}`,
    CLAUDE_CODE_ENTRYPOINT: 'cli',
    CLAUDE_PLUGIN_ROOT: PLUGIN,
    CLAUDE_PLUGIN_DATA: data,
  };
  return {
    env,
    lines: () => (existsSync(logFile) ? readFileSync(logFile, 'utf8').trimEnd().split('\n') : []),
    run(event, input, extra = {}) {
      const { command } = hooks[event][0].hooks[0];
      const before = readdirSync(data);
      const result = spawnSync(sh, ['-c', command], { input, env: { ...env, ...extra }, encoding: 'utf8' });
      expect([result.error, result.status, result.stdout, result.stderr]).toEqual([undefined, 0, '', '']);
      expect(readdirSync(data)).toEqual(before);
    },
  };
}

test.each([
  ['an unknown event', 'Stop', '{"hook_event_name":"Novel"}', {}, 'no known hook event'],
  ['broken JSON', 'PermissionRequest', '{"secret', {}, 'no known hook event'],
  ['an empty stdin', 'StopFailure', '', {}, 'no known hook event'],
  ['no terminal', 'SessionStart', '{}', {}, 'no terminal'],
  ['a payload of 50 MB', 'PermissionRequest', HUGE, {}, 'no terminal'],
  ['an SDK program', 'Stop', STOP, { CLAUDE_CODE_ENTRYPOINT: 'sdk-ts' }, 'another program'],
  ["Codex's tool", 'Stop', STOP, { CODEX_THREAD_ID: '1' }, "another agent's tool"],
  ['another CLI', 'Stop', STOP, { CLAUDE_PID: '' }, 'another CLI'],
  ['Windows', 'Stop', STOP, { OS: 'Windows_NT' }, 'Windows'],
])('%s: exit 0, no output, one line in the log', async (_, event, input, env, line) => {
  const { run, lines } = setUp();
  run(event, input, env);
  await expect.poll(lines, { timeout: 30_000 }).toEqual([expect.stringContaining(line)]);
  expect(lines()[0]).not.toContain('secret');
});

test('no Node: exit 0, no output, one line in the log', () => {
  const { run, lines } = setUp({ node: false });
  run('PermissionRequest', '{"hook_event_name":"PermissionRequest"}');
  expect(lines()).toEqual([expect.stringContaining('node is not on the PATH')]);
});

test.each(SHELLS)('where the module runs, every hook reads its whole payload and does nothing, in %s', (shell) => {
  const { env, run, lines } = setUp({ node: false, shell });
  writeFileSync(join(env.CLAUDE_PLUGIN_DATA, `module.${processes.space()}.${env.CLAUDE_PID}`), '');
  for (const event of Object.keys(hooks)) run(event, HUGE);
  expect(lines()).toEqual([]);
});

test('no hook stands between Enter and the request, or around a tool call', () => {
  expect(Object.keys(hooks)).toEqual(['SessionStart', 'PermissionRequest', 'StopFailure', 'Stop']);
});

test('the claim of a process on another host neither silences a hook nor is removed', () => {
  const { env, run, lines } = setUp({ node: false });
  const claims = [env.CLAUDE_PID, 4_000_000].map((pid) => join(env.CLAUDE_PLUGIN_DATA, `module.container.${pid}`));
  for (const claim of claims) writeFileSync(claim, '');
  run('Stop', STOP);
  expect(lines()).toEqual([expect.stringContaining('node is not on the PATH')]);
  for (const verb of ['claim', 'release']) spawnSync('/bin/sh', [join(PLUGIN, 'hook.sh'), verb], { env });
  expect(claims.filter(existsSync)).toEqual(claims);
});

test.each(SHELLS)('a claim silences the hooks until it is released, and then nothing is left, in %s', (shell) => {
  const { env, run, lines } = setUp({ node: false, shell });
  const script = (verb) => spawnSync('sh', [join(PLUGIN, 'hook.sh'), verb], { env, encoding: 'utf8', detached: true });
  expect(script('claim').stdout).toBe('detached');
  run('Stop', STOP);
  expect(lines()).toEqual([]);
  script('release');
  expect(readdirSync(env.CLAUDE_PLUGIN_DATA)).toEqual([]);
});

test("a hook's command needs no variable but the plugin's folder, which every CLI that runs it sets", () => {
  expect(new Set(JSON.stringify(hooks).match(/(?<=\$\{?)\w+/g))).toEqual(new Set(['CLAUDE_PLUGIN_ROOT']));
});
