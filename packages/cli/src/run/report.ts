import { listAgents, markSeen } from '@dirigo/agents';
import type { State } from '@dirigo/protocol';
import { type Agent, createReporter, type Env, type Host, isOutcome, type Reporter } from '@dirigo/reporter';
import type { CommandMark } from './mark.ts';

/** Sends the command's mark to the reporter's outputs. `onShow` is called as each change goes out. */
export function openReports(host: Host, env: Env, onShow: (state: State | undefined) => void) {
  let current: { agent: Agent; reporter: Reporter } | undefined;
  let pid: number | undefined;
  let isUnseen = false;
  let queue = Promise.resolve();

  function open(source: string): void {
    const agent = { source, pid: process.pid, env, record: { pid } };
    const reporter = createReporter(agent, host, {
      onShow(shown) {
        isUnseen = isOutcome(shown);
        onShow(shown?.state);
      },
    });
    current = { agent, reporter };
  }

  async function report(mark: CommandMark | undefined): Promise<void> {
    if (mark && mark.source !== current?.agent.source) {
      // The last source must have cleared its mark before the next one sets its own.
      await current?.reporter.close();
      open(mark.source);
    }
    if (current && mark) current.agent.wantsBanner = mark.wantsBanner;
    current?.reporter.report(mark);
  }

  const markOwnSeen = async () => markSeen(listAgents().filter(({ owner }) => owner === process.pid));

  return {
    /** Takes the pid of the command, for its record. An agent's session is listed as idle until it reports. */
    start(started: number, session: string | undefined): void {
      pid = started;
      if (session) open(session);
    },
    show(mark: CommandMark | undefined): void {
      queue = queue.then(() => report(mark));
    },
    /** The user is at the tab. The list is read after the key has gone to the command. */
    see(): void {
      if (isUnseen) setImmediate(() => markOwnSeen().catch((error) => host.log(`seen failed: ${error}`)));
      isUnseen = false;
    },
    close: (): Promise<void> => queue.then(() => current?.reporter.close({ keep: 'outcome' })),
  };
}
