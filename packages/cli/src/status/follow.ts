import { existsSync, type FSWatcher, watch } from 'node:fs';
import { basename } from 'node:path';
import type { StoredRecord } from '@dirigo/reporter';
import { createLog, isAlive, makeStatusFolder } from '@dirigo/reporter/node';
import { type Agent, historyOf, presentOf, type ShownAgent, sortAgents } from './agent.ts';
import { listFolder, readFiles, readFolder, removeRecord, replacedIn, stands } from './folder.ts';
import { LAST_WRITE_MS, POLL_MS, POLL_PER_AGENT_MS, RESCAN_MS, UNWATCHED_MS } from './timing.ts';

/** `before` is the same agent's last state, if it had one. */
export type OnChange = (agent: Agent, before: Agent | undefined) => void;

export interface Following {
  /** The agents that are there now, most urgent first. */
  agents(): ShownAgent[];
  stop(): void;
}

/** Calls `onChange` for each change in the status folder, in order. It makes no call before it has returned. */
export function followFolder(folder: string, onChange: OnChange): Following {
  let watcher: FSWatcher | undefined;
  // The first poll reads everything, because macOS starts to watch a folder at no known time.
  let scanned = 0;
  /** When each agent that is `ending` was first seen dead. */
  const deaths = new Map<string, number>();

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
  }

  function onEvent(_: string, name: string | null): void {
    if (name?.endsWith('.json')) update([name]);
    // The folder itself was deleted or moved.
    else if (!name || name === basename(folder)) disarm();
  }

  function take(name: string, record: StoredRecord): void {
    const known = records.get(name);
    records.set(name, record);
    deaths.delete(name);
    let before = known && presentOf(known);
    const history = historyOf(record);
    for (const agent of history.slice(history.findIndex(({ since }) => since === before?.since) + 1)) {
      onChange(agent, before);
      before = agent;
    }
  }

  function drop(name: string): void {
    const known = records.get(name);
    records.delete(name);
    deaths.delete(name);
    const before = known && presentOf(known);
    if (before) onChange({ ...before, state: null, reason: undefined, since: Date.now() }, before);
  }

  function update(names: string[]): void {
    const readings = [...readFiles(folder, names)];
    // New agents come first, so that `wait` does not give up between one run and the next.
    for (const [name, reading] of readings) if (typeof reading === 'object') take(name, reading);
    for (const [name, reading] of readings) {
      if (reading === 'ending' && records.has(name)) deaths.set(name, deaths.get(name) ?? Date.now());
      if (!reading || Date.now() - (deaths.get(name) ?? Number.NaN) >= LAST_WRITE_MS) drop(name);
    }
    for (const name of replacedIn(records)) {
      removeRecord(folder, name);
      drop(name);
    }
  }

  function poll(): void {
    const isDue = !watcher || !existsSync(folder) || Date.now() - scanned >= RESCAN_MS;
    if (!watcher) arm();
    timer = setTimeout(poll, watcher ? Math.max(POLL_MS, records.size * POLL_PER_AGENT_MS) : UNWATCHED_MS);
    if (isDue) {
      scanned = Date.now();
      update([...new Set([...listFolder(folder), ...records.keys()])]);
      return;
    }
    const doubtful: string[] = [];
    records.forEach((record, name) => {
      if (!(record.finished ? stands(record) : isAlive(record.owner ?? 0))) doubtful.push(name);
    });
    if (doubtful.length > 0) update(doubtful);
  }

  arm();
  const records = readFolder(folder);
  createLog(process.env.DIRIGO_LOG, `status[${process.pid}]`)(`watching ${records.size} agents in ${folder}`);
  let timer = setTimeout(poll, UNWATCHED_MS);
  return {
    agents: () => sortAgents([...records].flatMap(([name, record]) => (deaths.has(name) ? [] : presentOf(record)))),
    stop() {
      clearTimeout(timer);
      disarm();
    },
  };
}
