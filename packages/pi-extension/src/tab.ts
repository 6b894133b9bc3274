import { isatty } from 'node:tty';
import { connect, guard, isToolTerminal } from '@dirigo/reporter';
import { createLog, onCtrlC, openReporter } from '@dirigo/reporter/node';
import { name, traitsOf } from './cli.ts';
import type { Event } from './events.ts';
import { fold } from './fold.ts';

export const log = createLog(process.env.DIRIGO_LOG, `${name}[${process.pid}]`);

export interface Tab {
  feed(event: Event): unknown;
  close(): Promise<void>;
}

function whySilent(mode: string): string | undefined {
  if (mode === 'rpc') return 'the client of this process is not in its tab';
  // A subagent or another agent's tool is given pipes.
  if (![0, 1, 2].some(isatty)) return 'no terminal on stdin, stdout or stderr';
  return isToolTerminal(process.env) ? "this pi is another agent's tool" : undefined;
}

/** The tab that this process runs in, or `undefined` when it has none of its own. `mode` is pi's own word. */
export function openTab(mode: string): Tab | undefined {
  const why = whySilent(mode);
  if (why) return void log(`silent: ${why}`);
  const headless = mode !== 'tui';
  const { env, pid } = process;
  const agent = { source: name, pid, env, ...traitsOf(headless ? 'headless' : 'interactive') };
  const reporter = openReporter(agent, '/dev/tty', log);
  const feed = connect(fold, reporter, log);
  const close = () => reporter.close({ keep: headless ? 'outcome' : undefined });
  // Ctrl-C kills a headless pi with no event.
  if (headless) onCtrlC(() => guard(log, () => feed({ type: 'settled', aborted: true }) && close()));
  return { feed, close };
}
