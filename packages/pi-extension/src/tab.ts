import { connect, guard } from '@dirigo/reporter';
import { createLog, onCtrlC, openOwnReporter } from '@dirigo/reporter/node';
import { name, traitsOf } from './cli.ts';
import type { Event } from './events.ts';
import { fold } from './fold.ts';
import { ownVersion } from './version.ts';

export const log = createLog(process.env.DIRIGO_LOG, `${name}[${process.pid}]`);

export interface Tab {
  feed(event: Event): unknown;
  close(): Promise<void>;
}

/** The tab that this process runs in, or `undefined` if it is to be silent. `mode` is pi's own word. */
export function openTab(mode: string): Tab | undefined {
  if (mode === 'rpc') return void log('silent: the client of this process is not in its tab');
  const headless = mode !== 'tui';
  // Such a run can outlive the pi that started it, and would then be listed as an agent of its own.
  if (headless && process.env.PI_SUBAGENT_CHILD) return void log('silent: this is a subagent of pi-subagents');
  const traits = traitsOf(headless ? 'headless' : 'interactive', { env: process.env, version: ownVersion() });
  const reporter = openOwnReporter({ source: name, ...traits }, headless, log);
  if (!reporter) return undefined;
  const feed = connect(fold, reporter, log);
  if (reporter.wasLeft) feed({ type: 'reset' });
  const close = () => reporter.close({ keep: headless ? 'outcome' : undefined });
  // Ctrl-C kills a headless pi with no event.
  if (headless) onCtrlC(() => guard(log, () => feed({ type: 'settled', aborted: true }) && close()));
  return { feed, close };
}
