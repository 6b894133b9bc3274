// On Windows a CLI may give a hook's command to PowerShell. Dirigo marks nothing there, and must print nothing.
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { HOOKS } from '../checks/sources.ts';
import { needs } from '../harness/needs.ts';
import { temporaryFolder } from '../harness/paths.ts';

/** Only PowerShell for Unix has `exec`. */
const AS_ON_WINDOWS = 'Remove-Item Function:exec -ErrorAction Ignore';

function run(command: string) {
  const env = { ...process.env, HOME: temporaryFolder(), DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };
  const args = ['-NoProfile', '-NonInteractive', '-Command', `${AS_ON_WINDOWS}; ${command}`];
  const { status, stdout, stderr } = spawnSync('pwsh', args, { env, input: '{}', encoding: 'utf8' });
  return { status, printed: stdout + stderr };
}

test.runIf(needs('pwsh'))('every hook exits with 0 and prints nothing in PowerShell', () => {
  expect(run('exec sh hook.sh')).toEqual({ status: 1, printed: expect.stringContaining('not recognized') });
  // Codex and Copilot take a command of its own for Windows.
  for (const command of new Set(HOOKS.map((hook) => hook.commandWindows ?? hook.powershell ?? hook.command))) {
    expect(run(command), command).toEqual({ status: 0, printed: '' });
  }
});
