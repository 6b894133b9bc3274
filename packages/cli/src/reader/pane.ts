import { setTimeout as sleep } from 'node:timers/promises';
import { createScanner } from '@dirigo/protocol';
import { guard, type Host, type Log } from '@dirigo/reporter';
import { isFromDirigo } from '../receiver/receiver.ts';
import { BATCH_MS, JOB_CHECK_MS, JOB_LOOKUP_MS, PROMPT_GRACE_MS } from '../timing.ts';
import { exists, findJob } from './job.ts';
import { type Marks, openMarks } from './marks.ts';

/** These are a shell's prompt, the packet and program status. The scanner keeps no other output. */
const CODES = [133, 777, 7501];
/** When more sequences than this come in one batch, the oldest are dropped. */
const MAX_QUEUED = 256;

/** Follows the jobs of one pane until its pipe closes. `pipePid` is the process at tmux's end of that pipe. */
export function readPane(pane: string, pipePid: number, tmux: Host['tmux'], log: Log) {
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
  const ifOurs = (command: string) => tmux(['if', '-Ft', pane, `#{==:#{@dirigo_piped},${pipePid}}`, command]);

  function flush(): void {
    for (const read of queue.splice(0)) if (marks) read(marks);
  }

  /** Finds the pane's present job. Returns whether the pane still needs to be read. */
  async function lookUp(): Promise<boolean> {
    const format = '#{pane_tty} #{E:@dirigo_is_skipped} #{@dirigo_read}';
    const answer = await tmux(['display', '-pt', pane, format, ';', 'list-clients', '-F', '#{client_tty}']);
    const [facts = '', ...clients] = answer.split('\n');
    const [tty = '', isSkipped, setting] = facts.split(' ');
    // A pane that is attached to its own server gets the marks that the reader has set, which could then never end.
    const job = tty && !clients.includes(tty) ? await findJob(tty) : undefined;
    if (job?.pid !== marks?.job.pid || job?.kind !== marks?.job.kind) {
      // With no new program, the queued reports were the last ones of the old job.
      if (marks && (!job || job.kind === 'prompt')) flush();
      await marks?.close();
      marks = job && openMarks(pane, job, log);
    }
    return setting === 'all' || (job !== undefined && job.kind !== 'prompt' && isSkipped !== '1');
  }

  async function update(): Promise<void> {
    if (isClosed || (await lookUp())) return;
    leaving ??= setTimeout(step, PROMPT_GRACE_MS, async () => {
      leaving = undefined;
      if (!isClosed && !(await lookUp())) await ifOurs(`pipe-pane -t ${pane}`);
    });
  }

  async function readBatch(): Promise<void> {
    const isDue = !marks?.isShowing() && Date.now() - lookedUpAt > JOB_LOOKUP_MS;
    if (!marks || marks.job.kind === 'prompt' || !exists(marks.job.pid) || isDue) {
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
    if (marks && !exists(marks.job.pid)) void step(update);
  }

  const scanner = createScanner({
    codes: CODES,
    osc(code, data) {
      // Another OSC 777 is a notification, whose text is not Dirigo's to hold.
      if (code !== 777 || isFromDirigo(code, data)) enqueue((current) => current.read(code, data));
    },
    reset: () => enqueue((current) => current.reset()),
  });

  void step(async () => {
    await tmux(['set', '-pqt', pane, '@dirigo_piped', `${pipePid}`]);
    await update();
  });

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
        await marks?.close();
        marks = undefined;
        await ifOurs(`set -pqut ${pane} @dirigo_piped`);
      });
    },
  };
}
