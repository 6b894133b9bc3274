import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { State } from '@dirigo/protocol';
import { openReporter } from '@dirigo/reporter/node';
import type { Sandbox } from '../../harness/sandbox.ts';

/** A sleeping process, for which this one reports with the real reporter, as a follower does for a CLI. */
export async function startStandIn(sandbox: Sandbox, source: string, { env = {}, ...record } = {}) {
  const child = spawn('sleep', ['600'], { env: sandbox.env, cwd: sandbox.project, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  const agent = { source, pid: child.pid, env: { ...sandbox.env, ...env }, record };
  const reporter = openReporter(agent, undefined, () => {});
  return {
    pid: child.pid,
    close: reporter.close,
    /** Reports these one after the other, and resolves once they are written. Each is like `waiting plan` or `clear`. */
    async report(...changes: string[]) {
      for (const [state, reason] of changes.map((change) => change.split(' '))) {
        reporter.report(state === 'clear' ? undefined : { state: state as State, reason, holdMs: 0 });
        await new Promise(setImmediate);
      }
    },
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}
