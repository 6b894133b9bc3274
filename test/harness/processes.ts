import { execFileSync } from 'node:child_process';
import { processes } from '@dirigo/reporter/node';

/** All that runs of the sandbox at `root`, whose tabs have these shells. */
export function processesOf(root: string, shells: number[]) {
  const all = processes.list();
  if (process.platform !== 'darwin') return all.filter(({ pid }) => processes.env(pid)?.DIRIGO_TEST_SANDBOX === root);

  // One `ps` for all, not two for each. macOS hides the variables of its own programs, so those go by their parents.
  const options = { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY } as const;
  const rows = execFileSync('ps', ['-AEww', '-o', 'pid=', '-o', 'args='], options).split('\n');
  const marked = rows.filter((row) => row.includes(` DIRIGO_TEST_SANDBOX=${root}`));
  const ours = new Set(marked.map((row) => Number.parseInt(row, 10)));
  for (const { pid, parent } of all) if (parent === process.pid && shells.includes(pid)) ours.add(pid);
  for (const each of ours) for (const { pid, parent } of all) if (parent === each) ours.add(pid);
  return all.filter(({ pid }) => ours.has(pid));
}
