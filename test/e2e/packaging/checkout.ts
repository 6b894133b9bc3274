import { execFile } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { git } from '../../harness/git-server.ts';
import { ROOT } from '../../harness/paths.ts';

/** Runs with the developer's own caches, which `npm run deps` has filled. */
export const run = (cwd: string, program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd, env: { ...process.env, npm_config_offline: 'true' } }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });

export const pnpm = (cwd: string, ...args: string[]) => run(cwd, join(ROOT, 'node_modules/.bin/pnpm'), ...args);

export function commit(checkout: string) {
  git(checkout, 'add', '--all');
  git(checkout, 'commit', '--quiet', '--message', 'Release');
  return git(checkout, 'rev-parse', 'HEAD').trim();
}

/** Copies what a clone would have if the working tree were committed now. */
export function copyWorkingTree(folder: string) {
  for (const file of git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
}

/** Makes a repository of the working tree as it is now, with its dependencies installed. */
export async function createCheckout(checkout: string) {
  copyWorkingTree(checkout);
  git(checkout, 'init', '--quiet', '--initial-branch', 'main');
  await pnpm(checkout, 'install', '--offline', '--frozen-lockfile', '--trust-lockfile');
}
