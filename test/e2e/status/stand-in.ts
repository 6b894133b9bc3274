import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { State } from '@dirigo/protocol';
import { createReporter } from '@dirigo/reporter';
import { clock, recordsOf } from '@dirigo/reporter/node';
import { DIRIGO } from '../../harness/paths.ts';
import type { Sandbox } from '../../harness/sandbox.ts';

/** A sleeping process, for which this one reports with the real reporter, as a follower does for a CLI. */
export async function startStandIn(sandbox: Sandbox, source: string, { env = {}, inTab = false, ...record } = {}) {
  const child = spawn('sleep', ['600'], { env: sandbox.env, cwd: sandbox.project, detached: true, stdio: 'ignore' });
  await once(child, 'spawn');
  const agent = { source, pid: child.pid, env: { ...sandbox.env, ...env, DIRIGO_OUTPUTS: 'status' }, record };
  const host = { clock, log() {}, write() {}, tmux: undefined, records: recordsOf(agent.env) };
  const reporter = createReporter(agent, host, { hasTab: inTab });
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

/** A command for a real terminal, which gives its tab a title, reports a state with `send`, and echoes what is typed. */
export const sender = (source: string, state: string, title = source) => [
  'sh',
  '-c',
  `printf '\\033]2;%s\\007' "$3"; DIRIGO_OUTPUTS=status node "$0" send "$2" --source "$1"; echo "the screen of $1"; cat`,
  DIRIGO,
  source,
  state,
  title,
];
