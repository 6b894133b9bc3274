// The conditions for `test.runIf`. Each notes why it is not met, for the list of skipped tests at the end of a run.
import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';

const { DIRIGO_TEST_RUN: run } = process.env;

/** Each line has a test file, a tab and a reason. */
export const REASONS = run && join(run, 'reasons');

/** Gives the condition back. */
export function unless(reason: string, isMet: boolean) {
  if (!isMet && REASONS) appendFileSync(REASONS, `${process.env.DIRIGO_TEST_FILE}\t${reason}\n`);
  return isMet;
}

export const isOnPath = (program: string) => spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;

/** Whether these system programs are here. CI on Linux installs them all, so there none may be missing. */
export function needs(...programs: string[]) {
  const missing = programs.filter((name) => !isOnPath(name)).join(', ');
  if (missing && process.env.CI && process.platform === 'linux') throw new Error(`Not installed: ${missing}`);
  return unless(`${missing} is not installed`, !missing);
}

/** For the few tests that act as a second user or mount a disk. */
export const isRoot = () => unless('only root can run them', process.getuid() === 0);

export const isLinux = () => unless('they need Linux', process.platform === 'linux');
