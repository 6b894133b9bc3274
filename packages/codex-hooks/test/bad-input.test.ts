import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { needs } from '../../../test/harness/needs.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { until } from '../../../test/harness/until.ts';
import { linesOf } from './payloads.ts';

const prompt = JSON.parse(linesOf('approve')[1]);

/** Runs the bundled hook from a host that has no terminal, and expects exit 0 and no output. */
async function runHook(sandbox, input: string, { host = 'codex', shell = '/bin/sh', event = 'Stop', ...env } = {}) {
  const plugin = join(sandbox.repo, 'marketplace/codex');
  const { command } = JSON.parse(readFileSync(join(plugin, 'hooks/hooks.json'), 'utf8')).hooks[event][0].hooks[0];
  // The host outlasts the hook, so that the follower can look at it. Like Codex, it reads the hook through a pipe.
  const script = 'exec 2>&1; output=$("$1" -c "$0"); echo "$output""exit $?"; exec >&- 2>&-; /bin/sleep 30; :';
  const options = { argv0: host, detached: true, env: { ...sandbox.env, PLUGIN_ROOT: plugin, ...env } };
  const child = spawn('/bin/sh', ['-c', script, command, shell], options);
  child.stdin.end(input);
  expect(await text(child.stdout)).toBe('exit 0\n');
}

async function expectOneLine(sandbox, line: string) {
  await until(() => sandbox.log(), 'a line in the log');
  expect(sandbox.log().trimEnd().split('\n')).toEqual([expect.stringContaining(line)]);
  expect(sandbox.log()).not.toContain(prompt.prompt);
}

test.each([
  ['an unknown event', JSON.stringify({ ...prompt, hook_event_name: 'Sneeze' }), 'no known hook event'],
  ['broken JSON', JSON.stringify(prompt).slice(0, -1), 'no known hook event'],
  ['an empty stdin', '', 'no known hook event'],
  ['a Codex with no terminal', JSON.stringify(prompt), 'no terminal: process'],
  ['a 50 MB payload', JSON.stringify({ ...prompt, prompt: 'x'.repeat(50_000_000) }), 'no terminal: process'],
])('%s costs one line in the log', (_, input, line) =>
  withSandbox(async (sandbox) => {
    await runHook(sandbox, input);
    await expectOneLine(sandbox, line);
  }),
);

for (const shell of ['sh', 'bash', 'zsh', 'fish']) {
  test.runIf(needs(shell))(`the hook at Enter hands its whole payload over in ${shell}, in silence`, () =>
    withSandbox(async (sandbox) => {
      await runHook(sandbox, `${JSON.stringify(prompt)}\n`, { shell, event: 'UserPromptSubmit' });
      await expectOneLine(sandbox, 'no terminal: process');
    }),
  );
}

test('a missing Node costs one line in the log', () =>
  withSandbox(async (sandbox) => {
    for (const name of ['cat', 'date']) symlinkSync(`/bin/${name}`, join(sandbox.home, name));
    await runHook(sandbox, JSON.stringify(prompt), { PATH: sandbox.home });
    await expectOneLine(sandbox, 'node is not on the PATH');
  }));

test('under another CLI, which sets no PLUGIN_ROOT, nothing is started or kept', () =>
  withSandbox(async (sandbox) => {
    await runHook(sandbox, JSON.stringify(prompt), { host: 'claude', PLUGIN_ROOT: undefined });
    expect(readdirSync(sandbox.home)).toEqual([]);
  }));

test('another CLI that sets PLUGIN_ROOT gets no mark', () =>
  withSandbox(async (sandbox) => {
    await runHook(sandbox, JSON.stringify(prompt), { host: 'claude' });
    await expectOneLine(sandbox, 'is not Codex');
  }));
