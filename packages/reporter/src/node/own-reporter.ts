import { isatty } from 'node:tty';
import { UNKNOWN_MARK } from '../activity.ts';
import { guard } from '../guard.ts';
import type { Agent, Log } from '../host.ts';
import type { Reporter } from '../reporter.ts';
import { openMarkFile } from './mark-file.ts';
import { openReporter } from './open-reporter.ts';
import { processes } from './processes.ts';
import { isToolTerminal } from './tool-terminal.ts';

/**
 * The reporter of a plugin that runs inside its agent's process, or `undefined` if it is to be silent. A headless run
 * with no terminal still has a record. `wasLeft` says that a killed agent left a mark, which the first report replaces.
 */
export function openOwnReporter(
  agent: Omit<Agent, 'pid' | 'env'>,
  headless: boolean,
  log: Log,
): (Reporter & { wasLeft: boolean }) | undefined {
  const { pid, env } = process;
  // Another agent's tool is usually given pipes.
  const hasTab = [0, 1, 2].some(isatty);
  if (!hasTab && !headless) return void log('silent: no terminal on stdin, stdout or stderr');
  if (isToolTerminal(env)) return void log("silent: this agent is another agent's tool");
  const tty = hasTab ? processes.get(pid)?.tty : undefined;
  const markFile = tty ? openMarkFile(agent.source, tty) : undefined;
  const reporter = openReporter({ ...agent, pid, env }, hasTab ? '/dev/tty' : undefined, log, {
    shown: markFile?.wasLeft ? UNKNOWN_MARK : undefined,
    onShow: (activity) => void guard(log, () => markFile?.set(activity !== undefined)),
  });
  return {
    wasLeft: markFile?.wasLeft ?? false,
    report: reporter.report,
    close(how) {
      const closing = reporter.close(how);
      // The outcome of a headless run is left on purpose.
      if (how?.keep) guard(log, () => markFile?.set(false));
      return closing;
    },
  };
}
