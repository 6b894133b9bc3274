// The agents view and `claude --bg` run a session in a worker, whose terminal and variables belong to no tab. The module
// in the worker sends its state here, and the follower marks the tabs that show that session.
import { watchFile } from '@dirigo/follower';
import { REASONS, STATES } from '@dirigo/protocol';
import { type Activity, guard, type Log } from '@dirigo/reporter';
import { isAlive, processes } from '@dirigo/reporter/node';
import * as z from 'zod/mini';
import { configOf, versionOf } from '../hooks/status-file.ts';
import { ATTACH_MS, NEW_WORKER_MS, TORN_FILE_MS } from '../timing.ts';
import { type Attachment, foldersOf, readFiles, type SessionFile } from './files.ts';
import { linkViewers, type Viewer } from './link.ts';
import { openWorkerTab, type WorkerTab } from './tab.ts';

/** A worker sends one with no `activity` as it starts, and then one at each change. */
export const workerReportSchema = z.object({
  worker: z.literal(true),
  activity: z.nullish(z.object({ state: z.enum(STATES), reason: z.optional(z.enum(REASONS)) })),
});

interface Folder {
  /** Reads its files, and updates its tabs. */
  look(): void;
  /** Looks if a tab's process is gone or a tab waits for its worker. Returns whether it has a tab. */
  sweep(workerEnded: boolean): boolean;
}

/** The last report of each worker, by its pid. */
const activities = new Map<number, Activity | null | undefined>();
/** One for each of Claude Code's config folders that has had a worker. */
const folders = new Map<string, Folder>();

const ageOf = ({ startedAtEpochMs }: Attachment) => Date.now() - startedAtEpochMs;

function stageOf(attachment: Attachment): Viewer['stage'] {
  if (ageOf(attachment) - (attachment.attachMs ?? 0) < ATTACH_MS.settle) return 'new';
  return attachment.attachMs === undefined ? 'attaching' : 'attached';
}

function followFolder(config: string, version: string | undefined, log: Log): Folder {
  const tabs = new Map<number, WorkerTab | undefined>();
  let links = new Map<string, string>();
  let timer: NodeJS.Timeout | undefined;
  let tornSince = 0;

  const look = () => void guard(log, update);
  function lookSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(look, ATTACH_MS.settle);
  }

  function relink(sessions: SessionFile[], attachments: Attachment[]): void {
    const viewers = attachments.map((attachment) => {
      const { gestureId: id, surface, pid } = attachment;
      const named = surface === 'bg_cli' && !links.has(id) ? processes.get(pid)?.argv.at(-1) : undefined;
      return { id, named, stage: stageOf(attachment) };
    });
    const jobs = { watched: [] as string[], starting: [] as string[] };
    for (const { jobId, unwatched, startedAt = 0 } of sessions) {
      if (jobId && !unwatched) jobs[Date.now() - startedAt < NEW_WORKER_MS ? 'starting' : 'watched'].push(jobId);
    }
    links = linkViewers(links, viewers, jobs);
    if (links.size < viewers.length && jobs.starting.length > 0) lookSoon();
  }

  function update(): void {
    const { sessions, attachments, whole } = readFiles(config);
    tornSince = whole ? 0 : tornSince || performance.now();
    if (!whole && performance.now() - tornSince < TORN_FILE_MS) {
      lookSoon();
      return;
    }
    relink(sessions, attachments);

    const parked = sessions.filter(({ parkedJobId }) => parkedJobId);
    const terminals = new Map<number, SessionFile>([...attachments, ...parked].map((file) => [file.pid, file]));
    for (const [pid, tab] of tabs) {
      if (terminals.has(pid)) continue;
      tabs.delete(pid);
      void tab?.close();
    }
    for (const [pid, file] of terminals) {
      if (!tabs.has(pid)) tabs.set(pid, openWorkerTab(file, version, log));
      const attachment = attachments.find((each) => each.pid === pid);
      // In the agents view, a tab shows the session that it moved there.
      let job = attachment ? links.get(attachment.gestureId) : file.parkedJobId;
      if (attachment && !job && ageOf(attachment) < ATTACH_MS.timeout) {
        job = file.parkedJobId;
        lookSoon();
      }
      const worker = job && sessions.find(({ jobId }) => jobId === job);
      tabs.get(pid)?.show(job, worker ? activities.get(worker.pid) : undefined);
    }
  }

  for (const folder of Object.values(foldersOf(config))) watchFile(folder, look);
  return {
    look,
    sweep(workerEnded) {
      if (workerEnded || [...tabs].some(([pid, tab]) => !isAlive(pid) || tab?.awaitsWorker())) look();
      return tabs.size > 0;
    },
  };
}

export function receiveWorkerReport(pid: number, { activity }: z.infer<typeof workerReportSchema>, log: Log): void {
  const env = processes.env(pid);
  if (!env) return;
  activities.set(pid, activity);
  const config = configOf(env);
  if (!folders.has(config)) folders.set(config, followFolder(config, versionOf(pid, env), log));
  folders.get(config)?.look();
}

/** Notices the processes that were killed. Returns whether there is still a worker or a tab to follow. */
export function sweepWorkers(): boolean {
  const ended = [...activities.keys()].filter((pid) => !isAlive(pid));
  for (const pid of ended) activities.delete(pid);
  const withTabs = [...folders.values()].filter((folder) => folder.sweep(ended.length > 0));
  return withTabs.length > 0 || activities.size > 0;
}
