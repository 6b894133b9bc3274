import { connect, type Log, type Reporter } from '@dirigo/reporter';
import { openReporter } from '@dirigo/reporter/node';
import { readEvent, type Side } from '../events.ts';
import { fold } from '../fold.ts';
import { MAX_LINE_BYTES, splitLines } from './lines.ts';
import { sourceOfReply, toSource } from './source.ts';

export interface Watcher {
  /** These two receive a copy of what each side sent. */
  client(chunk: Buffer): void;
  agent(chunk: Buffer): void;
  /** Clears the mark. */
  close(): Promise<void>;
}

/** Follows a conversation, and shows its state on the controlling terminal, which the bridge shares with its client. */
export function watch(program: string, pid: number | undefined, source: string | undefined, log: Log): Watcher {
  let tab: Reporter | undefined;
  let closed = false;
  const open = () => {
    const agent = { source: source ?? toSource(program) ?? 'acp', pid: process.pid, env: process.env, record: { pid } };
    return openReporter(agent, '/dev/tty', log);
  };
  // The terminal is opened at the first state, because the agent has given its name by then.
  const reporter: Reporter = {
    report(activity) {
      if (activity && !closed) tab ??= open();
      tab?.report(activity);
    },
    async close() {
      closed = true;
      await tab?.close();
    },
  };
  const step = connect(fold, reporter, log);

  function parse(from: Side, line: string): unknown {
    try {
      return JSON.parse(line);
    } catch {
      // The parser's own message quotes the line, so it must not reach the log.
      return log(`skipped a line from the ${from}: not JSON`);
    }
  }

  const reader = (from: Side) =>
    splitLines((line) => {
      if (line === undefined) return log(`skipped a line from the ${from}: over ${MAX_LINE_BYTES} bytes`);
      const message = line.trim() && parse(from, line);
      const event = readEvent(from, message);
      if (event?.type === 'reply') source ??= sourceOfReply(message);
      if (event) step(event);
    });

  return { client: reader('client'), agent: reader('agent'), close: reporter.close };
}
