import type { State } from '@dirigo/protocol';
import { type Agent, createReporter, type Host, type Reporter } from '@dirigo/reporter';
import type { CommandMark } from './mark.ts';

/** Sends the command's mark to the reporter's outputs. `onShow` is called as each change goes out. */
export function openReports(host: Host, onShow: (state: State | undefined) => void) {
  let current: { agent: Agent; reporter: Reporter } | undefined;
  let pid: number | undefined;
  let queue = Promise.resolve();

  async function report(mark: CommandMark | undefined): Promise<void> {
    if (mark && mark.source !== current?.agent.source) {
      // The last source must have cleared its mark before the next one sets its own.
      await current?.reporter.close();
      const agent = { source: mark.source, pid: process.pid, env: process.env, record: { pid } };
      current = { agent, reporter: createReporter(agent, host, { onShow: (shown) => onShow(shown?.state) }) };
    }
    if (current && mark) current.agent.wantsBanner = mark.wantsBanner;
    current?.reporter.report(mark);
  }

  return {
    /** Takes the pid of the command, for its record. */
    start(started: number): void {
      pid = started;
    },
    show(mark: CommandMark | undefined): void {
      queue = queue.then(() => report(mark));
    },
    close: (): Promise<void> => queue.then(() => current?.reporter.close({ keep: 'outcome' })),
  };
}
