import { spawnSync } from 'node:child_process';

/** Whether these system programs are here, for `describe.runIf`. CI installs them all, so there a missing one is a fault. */
export function needs(...programs: string[]) {
  const missing = programs.filter((name) => spawnSync('sh', ['-c', 'command -v "$0"', name]).status !== 0);
  if (missing.length === 0) return true;
  if (process.env.CI) throw new Error(`Not installed: ${missing.join(', ')}`);
  console.warn(`Skipping the tests that need ${missing.join(', ')}`);
  return false;
}
