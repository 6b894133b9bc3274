import { createReceiver, isFromDirigo, type Shown } from '@dirigo/receiver';
import { type Agent, createReporter, type Env, guard, isOutcome, type Reporter, UNKNOWN_MARK } from '@dirigo/reporter';
import { attachedTerminals, clock, placeOf, processes, recordsOf } from '@dirigo/reporter/node';
import type { Server } from '../server.ts';
import type { Job } from './job.ts';

/** Each source costs a few calls of tmux for each change, so a job's further sources are ignored. */
const MAX_SOURCES = 16;

const isClear = (data: string): boolean => /(^|:)state=(clear|idle)|"operation":"clear"/.test(data);

/**
 * Shows what one job of a pane reports, through the outputs that an agent in that pane would use. `relayed` are the
 * sources whose marks a helper that was killed has left for this job.
 */
export function openMarks({ tmux, clis, log }: Server, pane: string, job: Job, relayed: string[]) {
  const { TMUX, PATH } = process.env;
  const env: Env = { ...process.env, ...processes.env(job.pid), TMUX, PATH, TMUX_PANE: pane };
  const host = {
    clock,
    log,
    // What the reader wrote to the pane, it would read again.
    write() {},
    async tmux(args: readonly string[]) {
      const printed = await tmux(args);
      log(`write tmux ${args.join(' ')}`);
      return printed;
    },
    attached: attachedTerminals(log),
    place: () => placeOf(job.pid),
    records: job.isMultiplexer ? undefined : recordsOf(env),
  };
  // A local plugin writes to tmux itself, unless it sends its states here: see outputs/tmux-reader.ts in the reporter.
  const isLeftToPlugin = job.cli !== undefined && (!job.cli.ownStatus || Boolean(env.DIRIGO_OUTPUTS?.trim()));
  const sources = new Map<string, { agent: Agent; reporter: Reporter; shown?: Shown }>();
  let hasLocalPlugin = false;

  function openSource(source: string, left?: Shown) {
    const agent: Agent = { source, pid: job.pid, env, record: { pane } };
    const entry = { agent, reporter: createReporter(agent, host, { shown: left }) };
    sources.set(source, entry);
    void guard(log, () => tmux(['set', '-pqt', pane, '@dirigo_relayed', [job.pid, ...sources.keys()].join(' ')]));
    return entry;
  }

  // Each of these stands until the job reports again, or ends.
  const inherited = new Set(relayed);
  for (const source of inherited) openSource(source, UNKNOWN_MARK);
  // This lists an agent as idle before its first report.
  if (job.cli && !isLeftToPlugin && job.isInteractive && !sources.has(job.cli.name)) openSource(job.cli.name);

  function clearInherited(): void {
    for (const source of inherited) sources.get(source)?.reporter.report(undefined);
    inherited.clear();
  }

  const receiver = createReceiver(clock, clis, {
    show(source, shown) {
      if (!sources.has(source) && sources.size < MAX_SOURCES) openSource(source);
      const entry = sources.get(source);
      if (!entry) return log(`ignored ${source}: one job can have ${MAX_SOURCES} sources`);
      inherited.delete(source);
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
    !clis.some(({ name }) => name === source);

  return {
    job,
    isShowing: (): boolean => [...sources.values()].some(({ shown }) => shown),
    read(code: number, data: string): void {
      if (isLeftToPlugin) return;
      hasLocalPlugin ||= job.cli !== undefined && isFromDirigo(code, data);
      receiver.osc(code, data);
      if (isClear(data)) clearInherited();
    },
    reset(): void {
      receiver.reset();
      clearInherited();
    },
    async close(): Promise<void> {
      // A local plugin goes on by itself when the pane is no longer read.
      const keepsAll = hasLocalPlugin && processes.exists(job.pid);
      const closing = keepsAll ? [...sources.values()].map(({ reporter }) => reporter.close({ keep: 'all' })) : [];
      receiver.end();
      for (const [source, { reporter, shown }] of sources) {
        closing.push(reporter.close(outlivesJob(source, shown) ? { keep: 'outcome' } : {}));
      }
      await Promise.all(closing);
      if (sources.size > 0) await tmux(['set', '-pqut', pane, '@dirigo_relayed']);
    },
  };
}

export type Marks = ReturnType<typeof openMarks>;
