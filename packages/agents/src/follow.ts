import { existsSync, type FSWatcher, watch } from 'node:fs';
import { basename } from 'node:path';
import { createLog, makeStatusFolder } from '@dirigo/reporter/node';
import type { Agent } from './agent.ts';
import { judge, markKeyOf, replacedAmong, seemsListed } from './alive.ts';
import { isEmptied, listFiles, pathOf, readFiles, readFolder, recordFileOf, removeRecord, toList } from './folder.ts';
import { LAST_WRITE_MS, POLL_MS, POLL_PER_AGENT_MS, RESCAN_MS, UNWATCHED_MS } from './timing.ts';

/** `before` is what was last known of the same agent. */
export type OnChange = (agent: Agent, before: Agent | undefined) => void;

export interface Following {
  /** What `listAgents` would give now. */
  agents(): Agent[];
  stop(): void;
}

/** Whether a change is one of state. The others are an idle agent that opens or ends, a new name, and being seen. */
export const isNewState = (agent: Agent, before: Agent | undefined): boolean =>
  agent.state ? agent.since !== before?.since : Boolean(before?.state);

/** Calls `onChange` for each change in the list, in order. It makes no call before it has returned. */
export function followAgents(onChange: OnChange): Following {
  const folder = pathOf();
  const known = new Map<string, Agent>();
  /** The files of each mark's key, so that a change costs the same however long the list is. */
  const tabs = new Map<string, Set<string>>();
  /** When each agent that is `ending` was first seen dead. */
  const deaths = new Map<string, number>();
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;
  // The first poll reads everything, because macOS starts to watch a folder at no known time.
  let scanned = Number.NEGATIVE_INFINITY;

  function arm(): void {
    makeStatusFolder(folder);
    try {
      watcher = watch(folder, onEvent).on('error', disarm);
    } catch {
      // The user has no watches left, so `poll` reads the folder.
    }
  }

  function disarm(): void {
    watcher?.close();
    watcher = undefined;
    plan();
  }

  /** An empty list needs no poll, since only an event can add to it. */
  function plan(): void {
    if (isStopped || timer || (watcher && known.size === 0)) return;
    const live = [...known.values()].filter(({ finished }) => !finished);
    timer = setTimeout(poll, watcher ? Math.max(POLL_MS, live.length * POLL_PER_AGENT_MS) : UNWATCHED_MS);
  }

  function onEvent(_: string, name: string | null): void {
    const file = name && recordFileOf(name);
    if (file) update([file]);
    // The folder itself was deleted or moved.
    else if (!name || name === basename(folder)) disarm();
    plan();
  }

  function keep(agent: Agent): void {
    known.set(agent.file, agent);
    deaths.delete(agent.file);
    const key = markKeyOf(agent);
    if (key) tabs.set(key, (tabs.get(key) ?? new Set<string>()).add(agent.file));
  }

  function take(agent: Agent, history: Agent[]): void {
    let before = known.get(agent.file);
    keep(agent);
    const missed = history.slice(history.findIndex(({ since }) => since === before?.since) + 1);
    if (missed.length === 0 && (agent.seen !== before?.seen || agent.name !== before?.name)) missed.push(agent);
    for (const next of missed) {
      onChange(next, before);
      before = next;
    }
    const neighbours = [...(tabs.get(markKeyOf(agent) ?? '') ?? [])].flatMap((file) => known.get(file) ?? []);
    for (const { file } of replacedAmong(neighbours)) {
      removeRecord(file);
      drop(file);
    }
  }

  const cleared = (agent: Agent): Agent => ({
    ...agent,
    state: null,
    reason: undefined,
    seen: undefined,
    since: Date.now(),
  });

  function drop(file: string): void {
    const before = known.get(file);
    if (!before) return;
    known.delete(file);
    deaths.delete(file);
    tabs.get(markKeyOf(before) ?? '')?.delete(file);
    onChange({ ...cleared(before), gone: true }, before);
  }

  /** The disk is full. The agent is still there, though its state is not known. */
  function forgetState(before: Agent): void {
    if (!before.state) return;
    const agent = { ...cleared(before), unknown: true as const };
    keep(agent);
    onChange(agent, before);
  }

  function update(files: string[]): void {
    const readings = readFiles(files);
    // New agents come first, so that `wait` does not give up between one run and the next.
    for (const { life, agent, history } of readings.values()) if (life === 'listed') take(agent, history);
    for (const file of files) {
      const [before, life] = [known.get(file), readings.get(file)?.life];
      if (!before || life === 'listed') continue;
      if (life === 'ending') {
        const death = deaths.get(file) ?? performance.now();
        deaths.set(file, death);
        if (performance.now() - death >= LAST_WRITE_MS) drop(file);
      } else if (isEmptied(file) && judge([before])(before) === 'listed') forgetState(before);
      else drop(file);
    }
  }

  function poll(): void {
    const isDue = !watcher || !existsSync(folder) || performance.now() - scanned >= RESCAN_MS;
    if (!watcher) arm();
    if (isDue) scanned = performance.now();
    const doubtful = isDue ? [...known.values()] : [...known.values()].filter((agent) => !seemsListed(agent));
    const files = new Set([...(isDue ? listFiles() : []), ...doubtful.map(({ file }) => file)]);
    if (files.size > 0) update([...files]);
    timer = undefined;
    plan();
  }

  arm();
  for (const agent of readFolder()) keep(agent);
  createLog(process.env.DIRIGO_LOG, `status[${process.pid}]`)(`watching ${known.size} agents in ${folder}`);
  timer = setTimeout(poll, UNWATCHED_MS);
  return {
    agents: () => toList([...known.values()].filter(({ file, unknown }) => !deaths.has(file) && !unknown)),
    stop() {
      isStopped = true;
      clearTimeout(timer);
      disarm();
    },
  };
}
