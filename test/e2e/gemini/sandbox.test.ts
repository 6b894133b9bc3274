import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOOKS } from '../../checks/sources.ts';
import { withSandbox } from '../../harness/sandbox.ts';

test("in Gemini CLI's macOS sandbox a hook does nothing, and outside it the inbox is where no sandboxed tool may write", () =>
  withSandbox((sandbox) => {
    const { command } = HOOKS.find(({ cli }) => cli === 'gemini');
    function run(variables) {
      const env = { ...sandbox.env, DIRIGO_SCRIPT: join(sandbox.repo, 'marketplace/gemini/forward.sh'), ...variables };
      const { status, stdout, stderr } = spawnSync('sh', ['-c', command], { env, input: '', encoding: 'utf8' });
      expect([status, stdout, stderr]).toEqual([0, '', '']);
      return [...readdirSync(sandbox.home), ...readdirSync(sandbox.tmp)];
    }
    expect(run({ SANDBOX: 'sandbox-exec' })).toEqual([]);
    // Its profile allows the project, the temporary folder, ~/.npm and ~/.cache.
    expect(run({})).toEqual(['.local']);
  }));
