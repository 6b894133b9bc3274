import { setTimeout as sleep } from 'node:timers/promises';
import { createScanner } from '@dirigo/protocol';
import { isFromDirigo } from '@dirigo/receiver';
import { guard } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import type { Server } from '../server.ts';
import { BATCH_MS, JOB_CHECK_MS, JOB_LOOKUP_MS, PROMPT_GRACE_MS, STALLED_MS } from '../timing.ts';
import { type Facts, factsOf } from './job.ts';
import { type Marks, openMarks } from './marks.ts';

/** These are a shell's prompt, the packet and program status. The scanner keeps no other output. */
const CODES = [133, 777, 7501];
/** When more sequences than this come in one batch, the oldest are dropped. */
const MAX_QUEUED = 256;

/** Follows the jobs of one pane until its pipe closes. `number` is the pane's @dirigo_piped for that pipe. */
export function readPane(server: Server, pane: string, number: string) {
  const { tmux, log } = server;
  const queue: ((marks: Marks) => void)[] = [];
  let marks: Marks | undefined;
  let lookedUpAt = 0;
  let checking: NodeJS.Timeout | undefined;
  let leaving: NodeJS.Timeout | undefined;
  let isClosed = false;
  let last = Promise.resolve();

  /** Steps run one at a time, so that a job's marks are gone before the next job's are set. */
  const step = (run: () => unknown): Promise<void> => {
    last = last.then(() => guard(log, run));
    return last;
  };

  /** Another command may have taken the pane's pipe, and that one must be left alone. */
  const closePipe = () => tmux(['if', '-Ft', pane, `#{==:#{@dirigo_piped},${number}}`, `pipe-pane -t ${pane}`]);

  function flush(): void {
    for (const read of queue.splice(0)) if (marks) read(marks);
  }

  /** A look-up that fails is no answer, so it is tried again. The pane's reports wait meanwhile. */
  async function ask(): Promise<Facts | undefined> {
    while (!isClosed) {
      const facts = await factsOf(server, pane).catch((error) => log(`cannot find the job: ${error}`));
      if (facts) return facts;
      await sleep(JOB_LOOKUP_MS);
    }
    return undefined;
  }

  const closeMarks = () => Promise.race([marks?.close(), sleep(STALLED_MS)]);

  /** Finds the pane's present job. Returns whether the pane still needs to be read. */
  async function lookUp(): Promise<boolean> {
    const facts = await ask();
    if (!facts) return true;
    const { job } = facts;
    if (job?.pid !== marks?.job.pid || job?.kind !== marks?.job.kind) {
      // With no new program, the queued reports were the last ones of the old job.
      if (marks && (!job || job.kind === 'prompt')) flush();
      await closeMarks();
      log(`job ${job ? `${job.kind} ${job.pid}` : 'none'}`);
      marks = job && openMarks(server, pane, job, facts.relayed);
    }
    return facts.needsReading;
  }

  async function update(): Promise<void> {
    if (isClosed || (await lookUp())) return;
    leaving ??= setTimeout(step, PROMPT_GRACE_MS, async () => {
      leaving = undefined;
      if (!isClosed && !(await lookUp())) await closePipe();
    });
  }

  async function readBatch(): Promise<void> {
    const isDue = !marks?.isShowing() && Date.now() - lookedUpAt > JOB_LOOKUP_MS;
    if (!marks || marks.job.kind === 'prompt' || !processes.exists(marks.job.pid) || isDue) {
      lookedUpAt = Date.now();
      await guard(log, update);
    }
    flush();
    await sleep(BATCH_MS);
  }

  function enqueue(read: (marks: Marks) => void): void {
    const length = queue.push(read);
    if (length > MAX_QUEUED) queue.shift();
    else if (length === 1) void step(readBatch);
  }

  function checkJob(): void {
    checking = undefined;
    if (marks && !processes.exists(marks.job.pid)) void step(update);
  }

  const scanner = createScanner({
    codes: CODES,
    osc(code, data) {
      // Another OSC 777 is a notification, whose text is not Dirigo's to hold.
      if (code !== 777 || isFromDirigo(code, data)) enqueue((current) => current.read(code, data));
    },
    reset: () => enqueue((current) => current.reset()),
  });

  void step(update);

  return {
    write(bytes: Uint8Array): void {
      scanner.write(bytes);
      checking ??= setTimeout(checkJob, JOB_CHECK_MS);
    },
    checkJob,
    close(): Promise<void> {
      isClosed = true;
      clearTimeout(checking);
      clearTimeout(leaving);
      return step(async () => {
        await closeMarks();
        marks = undefined;
        // If the writer was killed, tmux still takes the pipe for open.
        await closePipe();
      });
    },
  };
}
