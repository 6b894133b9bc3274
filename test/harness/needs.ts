import { spawnSync } from 'node:child_process';

/** Whether these system programs are here, for `describe.runIf`. CI on Linux installs them all, so there none may be missing. */
export function needs(...programs: string[]) {
  const missing = programs.filter((name) => spawnSync('sh', ['-c', 'command -v "$0"', name]).status !== 0);
  if (missing.length === 0) return true;
  if (process.env.CI && process.platform === 'linux') throw new Error(`Not installed: ${missing.join(', ')}`);
  console.warn(`Skipping the tests that need ${missing.join(', ')}`);
  return false;
}

/** For the few tests that act as a second user or mount a disk. */
export const isRoot = () => process.getuid() === 0;
