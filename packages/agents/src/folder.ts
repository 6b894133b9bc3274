import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readRecord, statusFolder } from '@dirigo/reporter/node';
import { type Agent, compareAgents, hasOutcome, historyOf } from './agent.ts';
import { judge, type Life, markKeyOf, replacedAmong, withoutTwins } from './alive.ts';
import { OLD_FOLDER_MS } from './timing.ts';

export const pathOf = (file = ''): string => join(statusFolder(process.env), file);

/** Only its writer may change a record, so a file beside it holds the `since` of the outcome that was seen. */
const seenFileOf = (file: string): string => file.replace(/json$/, 'seen');

/** The record that a file in the folder is, or belongs to. */
export const recordFileOf = (name: string): string | undefined =>
  /\.(json|seen)$/.test(name) ? name.replace(/seen$/, 'json') : undefined;

export const writeSeen = ({ file, since }: Agent): void =>
  writeFileSync(pathOf(seenFileOf(file)), `${since}`, { mode: 0o600 });

/** The text of one of the readers' own small files, or nothing if it is missing. */
export function readNote(name: string): string {
  const path = pathOf(name);
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}

function remove(...paths: string[]): void {
  try {
    for (const path of paths) rmSync(path, { force: true, recursive: true });
  } catch {
    // The disk is read-only. A stale record is left out all the same.
  }
}

export const removeRecord = (file: string): void => remove(pathOf(file), pathOf(seenFileOf(file)));

/** On Linux each boot has a folder of its own. So has another machine that shares this home, which may still use it. */
function removeOldFolders(): void {
  const cache = dirname(pathOf());
  for (const name of existsSync(cache) ? readdirSync(cache) : []) {
    const path = join(cache, name);
    if (!name.startsWith('dirigo-status-') || path === pathOf()) continue;
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > OLD_FOLDER_MS) remove(path);
  }
}

export function listFiles(): string[] {
  const names = existsSync(pathOf()) ? readdirSync(pathOf()) : [];
  return [...new Set(names.flatMap((name) => recordFileOf(name) ?? []))];
}

export interface Reading {
  life: Life;
  agent: Agent;
  /** The agent at its recent changes. The last is `agent`. */
  history: Agent[];
}

/** Reads these records, and removes those that are stale. A file that is not a record is left alone. */
export function readFiles(files: string[]): Map<string, Reading> {
  const read = files.flatMap((file) => {
    const record = readRecord(pathOf(file));
    if (!record && !existsSync(pathOf(file))) remove(pathOf(seenFileOf(file)));
    const history = record ? historyOf(file, record) : [];
    const agent = history.at(-1);
    if (agent && hasOutcome(agent) && readNote(seenFileOf(file)) === `${agent.since}`) agent.seen = true;
    return agent ? { agent, history } : [];
  });
  const lifeOf = judge(read.map(({ agent }) => agent));
  const readings = new Map<string, Reading>();
  for (const { agent, history } of read) {
    const life = lifeOf(agent);
    if (life === 'gone') removeRecord(agent.file);
    else readings.set(agent.file, { life, agent, history });
  }
  return readings;
}

/** A writer empties its record when the disk is too full for the next state. */
export const isEmptied = (file: string): boolean => lstatSync(pathOf(file), { throwIfNoEntry: false })?.size === 0;

/** Every record that stands, in no order. */
export function readFolder(): Agent[] {
  removeOldFolders();
  const agents = [...readFiles(listFiles()).values()].flatMap(({ life, agent }) => (life === 'listed' ? agent : []));
  const tabs = new Map<string, Agent[]>();
  for (const agent of agents) {
    const key = markKeyOf(agent);
    if (key) tabs.set(key, [...(tabs.get(key) ?? []), agent]);
  }
  const replaced = new Set([...tabs.values()].flatMap(replacedAmong));
  for (const { file } of replaced) removeRecord(file);
  return agents.filter((agent) => !replaced.has(agent));
}

export const toList = (agents: Agent[]): Agent[] => withoutTwins(agents.toSorted(compareAgents));

/** The user's agents on this machine, the idle ones too, in the list's order. It asks neither tmux nor a terminal. */
export const listAgents = (): Agent[] => toList(readFolder());
