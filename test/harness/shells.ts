import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { needs } from './needs.ts';

/** What `sh` is on Debian and on macOS, for `describe.each`. Under the name `sh`, bash runs as `bash --posix`. */
export const SHELLS = ['dash', 'bash'].filter((shell) => needs(shell));

/** Debian packages the awk of macOS under this name. */
const AWK = process.platform !== 'darwin' && needs('original-awk') ? 'original-awk' : 'awk';

export const pathOf = (program: string) =>
  execFileSync('sh', ['-c', 'command -v "$0"', program], { encoding: 'utf8' }).trim();

/**
 * Makes `shell` the `sh` in the folder `bin`, and Apple's awk its `awk`. Returns the path of that `sh`, with which to run
 * a script. A sandbox's `bin` is on its PATH. A script that names `/bin/sh` still gets the system's.
 */
export function useShell(shell: string, bin: string): string {
  mkdirSync(bin, { recursive: true });
  symlinkSync(pathOf(shell), join(bin, 'sh'));
  symlinkSync(pathOf(AWK), join(bin, 'awk'));
  return join(bin, 'sh');
}
