import type { State } from '@dirigo/protocol';
import { type Activity, type Agent, createReporter, type Host, type Reporter } from '@dirigo/reporter';
import { CLIS } from '../clis.ts';
import type { Shown } from './receiver.ts';

/** Between a refused approval and its `idle`, a CLI may say `working`: for 160 ms on a busy machine. */
const AFTER_DIALOG_HOLD_MS = 300;
/** A plugin that starts with the first prompt can say `running` when its CLI has already said what came next. */
const CATCH_UP_MS = 500;

const lacksBanner = (source: string) => CLIS.find(({ name }) => name === source)?.traitsOf('interactive').wantsBanner;

/** Passes one mark on through the reporter's outputs. `onShow` is called as each change goes out. */
export function openReports(host: Host, onShow: (state: State | undefined) => void) {
  let current: { agent: Agent; reporter: Reporter } | undefined;
  let last: Shown | undefined;
  let cancelWait: (() => void) | undefined;
  let pid: number | undefined;
  let queue = Promise.resolve();

  function activityOf({ state, reason, message, via }: Shown): Activity {
    // Its sender has already held a packet back.
    if (via === 'packet') return { state, reason, message, holdMs: 0 };
    const resumes = via === 'program-status' && state === 'running' && last?.state === 'waiting';
    return { state, reason, message, holdMs: resumes ? AFTER_DIALOG_HOLD_MS : undefined };
  }

  async function report(mark: Shown | undefined, activity: Activity | undefined): Promise<void> {
    if (mark && mark.source !== current?.agent.source) {
      // The last source must have cleared the pane's options before the next one sets them.
      await current?.reporter.close();
      const agent = { source: mark.source, pid: process.pid, env: process.env, record: { pid } };
      current = { agent, reporter: createReporter(agent, host, { onShow: (shown) => onShow(shown?.state) }) };
    }
    if (current && mark) current.agent.wantsBanner = mark.via === 'packet' ? mark.notify : lacksBanner(mark.source);
    current?.reporter.report(activity);
  }

  /** A plugin's first packet may repeat what its CLI has just said. */
  const isNews = (mark: Shown | undefined): boolean =>
    mark?.source !== last?.source ||
    mark?.state !== last?.state ||
    (mark?.via === last?.via && (mark?.reason !== last?.reason || mark?.message !== last?.message));

  const isBehind = (mark: Shown | undefined): boolean =>
    mark?.via === 'packet' && mark.state === 'running' && last?.via === 'program-status' && last.state !== 'running';

  function pass(mark: Shown | undefined): void {
    cancelWait?.();
    cancelWait = undefined;
    const activity = mark && activityOf(mark);
    if (isNews(mark)) queue = queue.then(() => report(mark, activity));
    last = mark;
  }

  return {
    /** Takes the pid of the command, for its record. */
    start(started: number): void {
      pid = started;
    },
    show(mark: Shown | undefined): void {
      if (isBehind(mark)) cancelWait ??= host.clock.after(CATCH_UP_MS, () => pass(mark));
      else pass(mark);
    },
    close: (): Promise<void> => queue.then(() => current?.reporter.close({ keep: 'outcome' })),
  };
}
