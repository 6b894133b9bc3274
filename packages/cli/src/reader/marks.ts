import { type Agent, createReporter, type Env, isOutcome, type Log, type Reporter } from '@dirigo/reporter';
import { clock, placeOf, processes, recordsOf, tmuxOf } from '@dirigo/reporter/node';
import { CLIS } from '../clis.ts';
import { createReceiver, isFromDirigo, type Shown } from '../receiver/receiver.ts';
import { exists, type Job } from './job.ts';

/** Each source costs a few calls of tmux for each change, so a job's further sources are ignored. */
const MAX_SOURCES = 16;

/** Shows what one job of a pane reports, through the outputs that an agent in that pane would use. */
export function openMarks(pane: string, job: Job, log: Log) {
  const { TMUX, PATH } = process.env;
  const env: Env = { ...process.env, ...processes.env(job.pid), TMUX, PATH, TMUX_PANE: pane };
  const host = {
    clock,
    log,
    // What the reader wrote to the pane, it would read again.
    write() {},
    tmux: tmuxOf({ env }, log),
    place: () => placeOf(job.pid),
    records: job.isMultiplexer ? undefined : recordsOf(env),
  };
  // A local plugin writes to tmux itself, unless it sends its states here: see outputs/tmux-reader.ts in the reporter.
  const isLeftToPlugin = job.cli !== undefined && (!job.cli.ownStatus || Boolean(env.DIRIGO_OUTPUTS?.trim()));
  const sources = new Map<string, { agent: Agent; reporter: Reporter; shown?: Shown }>();
  let hasLocalPlugin = false;

  function openSource(source: string) {
    const agent: Agent = { source, pid: job.pid, env, record: { pane } };
    const entry = { agent, reporter: createReporter(agent, host) };
    sources.set(source, entry);
    return entry;
  }

  const receiver = createReceiver(clock, {
    show(source, shown) {
      if (!sources.has(source) && sources.size < MAX_SOURCES) openSource(source);
      const entry = sources.get(source);
      if (!entry) return log(`ignored ${source}: one job can have ${MAX_SOURCES} sources`);
      entry.shown = shown;
      entry.agent.wantsBanner = shown?.wantsBanner;
      entry.reporter.report(shown);
    },
  });

  /** OSC 7501 lets an outcome outlive its program. An agent's mark goes with it, or with the connection to it. */
  const outlivesJob = (source: string, shown: Shown | undefined): boolean =>
    job.kind !== 'connection' &&
    shown?.via === 'program-status' &&
    isOutcome(shown) &&
    !CLIS.some(({ name }) => name === source);

  return {
    job,
    isShowing: (): boolean => [...sources.values()].some(({ shown }) => shown),
    read(code: number, data: string): void {
      if (isLeftToPlugin) return;
      hasLocalPlugin ||= job.cli !== undefined && isFromDirigo(code, data);
      receiver.osc(code, data);
    },
    reset: receiver.reset,
    async close(): Promise<void> {
      // A local plugin goes on by itself when the pane is no longer read.
      const keepsAll = hasLocalPlugin && exists(job.pid);
      const closing = keepsAll ? [...sources.values()].map(({ reporter }) => reporter.close({ keep: 'all' })) : [];
      receiver.end();
      for (const [source, { reporter, shown }] of sources) {
        closing.push(reporter.close(outlivesJob(source, shown) ? { keep: 'outcome' } : {}));
      }
      await Promise.all(closing);
    },
  };
}

export type Marks = ReturnType<typeof openMarks>;
