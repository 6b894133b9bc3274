import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { FINISHED_MS, type StoredRecord } from '@dirigo/reporter';
import { bootId, isAlive, processes, readRecord } from '@dirigo/reporter/node';
import { presentOf } from './agent.ts';

/** `ending` means that the agent is dead, but its follower lives and may still write how the run ended. */
export type Reading = StoredRecord | 'ending' | undefined;

const BOOT = bootId();

/** macOS has no boot id, but its start times are dates, so only a record with no process needs the second test. */
const isFromEarlierBoot = (record: StoredRecord): boolean =>
  BOOT ? record.boot !== BOOT : record.finished === true && presentOf(record).since < Date.now() - uptime() * 1000;

/** A new terminal takes the number of a closed one. On Linux the device is then newer than the record. */
function isTerminalOpen({ tty, opened }: StoredRecord): boolean {
  if (!tty) return true;
  try {
    return statSync(tty).ctimeMs <= opened + 1 || process.platform !== 'linux';
  } catch {
    return false;
  }
}

/** Whether the outcome of a finished run still counts. */
export const stands = (record: StoredRecord): boolean =>
  Date.now() - presentOf(record).since < FINISHED_MS && isTerminalOpen(record);

/** As on the tab, the next agent of the same CLI takes the place of a finished run. */
const replaces = (newer: StoredRecord, record: StoredRecord): boolean =>
  record.finished === true &&
  record.tty !== undefined &&
  newer.tty === record.tty &&
  newer.source === record.source &&
  newer.opened > presentOf(record).since;

export function removeRecord(folder: string, name: string): void {
  try {
    rmSync(join(folder, name));
  } catch {
    // Another reader was first, or the disk is read-only. The record is left out all the same.
  }
}

export const listFolder = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** Reads these files, and removes those that are stale. A file that is not a record is left alone. */
export function readFiles(folder: string, names: string[]): Map<string, Reading> {
  const read = names.map(
    (name) => [name, name.endsWith('.json') ? readRecord(join(folder, name)) : undefined] as const,
  );
  const starts = processes.startTimes(read.flatMap(([, record]) => record?.owner ?? []));

  function judge(record: StoredRecord): Reading {
    const { finished, owner, started, writer } = record;
    if (isFromEarlierBoot(record)) return undefined;
    if (finished) return stands(record) ? record : undefined;
    if (owner && started && starts.get(owner) === started) return record;
    return writer && writer !== owner && isAlive(writer) ? 'ending' : undefined;
  }

  const readings = new Map<string, Reading>();
  for (const [name, record] of read) {
    readings.set(name, record && judge(record));
    if (record && !readings.get(name)) removeRecord(folder, name);
  }
  return readings;
}

/** The records of all agents that are there now. */
export function readFolder(folder: string): Map<string, StoredRecord> {
  const records = new Map<string, StoredRecord>();
  for (const [name, reading] of readFiles(folder, listFolder(folder))) {
    if (typeof reading === 'object') records.set(name, reading);
  }
  for (const name of replacedIn(records)) {
    removeRecord(folder, name);
    records.delete(name);
  }
  return records;
}

/** The names of the finished runs whose place another agent has taken. */
export function replacedIn(records: Map<string, StoredRecord>): string[] {
  const all = [...records.values()];
  return [...records].flatMap(([name, record]) =>
    record.finished && all.some((newer) => replaces(newer, record)) ? name : [],
  );
}
