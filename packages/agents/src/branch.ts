import { readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ask } from './program.ts';

/** The text of `HEAD` for this folder. In a worktree or a submodule, `.git` is a file that names the real folder. */
function headOf(folder: string): string {
  const dotGit = join(folder, '.git');
  const stats = statSync(dotGit, { throwIfNoEntry: false });
  if (!stats) return folder === dirname(folder) ? '' : headOf(dirname(folder));
  const named = stats.isFile() ? /^gitdir: (.*)/.exec(readFileSync(dotGit, 'utf8'))?.[1] : undefined;
  return readFileSync(join(resolve(folder, named ?? '.git'), 'HEAD'), 'utf8');
}

/** The git branch of a folder. It is read from the files, because starting git for each agent would be felt. */
export async function branchOf(folder: string): Promise<string | undefined> {
  try {
    const branch = /^ref: refs\/heads\/(.+)/.exec(headOf(folder))?.[1];
    // A repository in the reftable format has this in place of its branch.
    if (branch !== '.invalid') return branch;
    return (await ask('git', ['-C', folder, 'branch', '--show-current']))?.trim() || undefined;
  } catch {
    return undefined;
  }
}
