import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';

const plugin = fileURLToPath(new URL('../../../marketplace/grok', import.meta.url));
const payloads = new URL('../../../packages/grok-plugin/test/payloads/hooks-approve.jsonl', import.meta.url);
const [, prompt] = readFileSync(payloads, 'utf8').split('\n');

/** Runs a script under a parent that has no terminal. */
function run(command: string[], input: string, env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'dirigo-grok-'));
  const log = join(folder, 'log');
  const claims = () => readdirSync(folder, { recursive: true }).filter((path) => path.includes('follower.'));
  onTestFinished(async () => {
    await vi.waitFor(() => expect(claims()).toEqual([]), 60_000);
    rmSync(folder, { recursive: true });
  });
  const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
  const base = { PATH, HOME: folder, DIRIGO_LOG: log, GROK_SESSION_ID: 'a' };
  const options = { input, env: { ...base, ...env }, encoding: 'utf8', detached: true } as const;
  const { status, stdout, stderr } = spawnSync('/bin/sh', ['-c', '"$@"; exit', 'sh', ...command], options);
  // The file exists a moment before its line is written.
  const lines = () => existsSync(log) && readFileSync(log, 'utf8').match(/.*\n/g);
  const logged = () => vi.waitUntil(lines, 60_000);
  return { status, stdout, stderr, logged };
}

test.each([
  ['an unknown event', prompt.replace('user_prompt_submit', 'daydream'), {}, 'no known hook event'],
  ['broken JSON', prompt.slice(0, -40), {}, 'no known hook event'],
  ['an empty stdin', '', {}, 'no known hook event'],
  ['a payload of 50 MB', prompt.replace('please', 'x'.repeat(50e6)), {}, 'in no tab'],
  ['no Node', prompt, { PATH: '/nowhere' }, 'node is not on the PATH'],
])('a hook with %s exits 0, prints nothing and logs one line', async (_, input, env, line) => {
  const { logged, ...result } = run(['/bin/sh', join(plugin, 'report.sh')], input, env);
  expect(result).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(await logged()).toEqual([expect.stringContaining(line)]);
});

// macOS's sh is bash.
test.each([[['/bin/sh']], [['/bin/bash', '--posix']]])(
  'under %j with no terminal, the server answers each request, offers nothing and logs one line',
  async (shell) => {
    const requests = [
      { id: 0, method: 'initialize', params: { protocolVersion: '2025-11-25' } },
      { method: 'notifications/initialized' },
      { id: 1, method: 'tools/list', params: { _meta: { progressToken: 0 } } },
      { method: 'ping', id: 'b' },
      { id: 3, method: 'prompts/list' },
    ];
    const input = requests.map((request) => `${JSON.stringify({ jsonrpc: '2.0', ...request })}\n`).join('');
    const { status, stdout, stderr, logged } = run([...shell, join(plugin, 'server.sh')], `${input}not json\n`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual([
      {
        jsonrpc: '2.0',
        id: 0,
        result: { protocolVersion: '2025-06-18', capabilities: {}, serverInfo: expect.anything() },
      },
      { jsonrpc: '2.0', id: 1, result: { tools: [] } },
      { jsonrpc: '2.0', id: 'b', result: {} },
      { jsonrpc: '2.0', id: 3, error: { code: -32601, message: 'Method not found' } },
    ]);
    expect(await logged()).toEqual([expect.stringContaining('no terminal')]);
  },
);
