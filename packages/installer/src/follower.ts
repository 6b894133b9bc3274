// The parts of `remove` and `doctor` that all CLIs with a follower share.
import { lstatSync } from 'node:fs';
import { homedir, hostname } from 'node:os';
import { basename, join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { type Finding, type Fix, fault } from './finding.ts';
import { type Program, runningAs } from './running.ts';
import { pathsIn } from './sessions.ts';
import { deletion, type Step } from './step.ts';

/** The agents may have been started with XDG_RUNTIME_DIR or without it. The cache has the records, and older releases' state. */
const stateBases = ({ XDG_RUNTIME_DIR, XDG_STATE_HOME, XDG_CACHE_HOME } = process.env) => [
  ...(XDG_RUNTIME_DIR && isOwn(XDG_RUNTIME_DIR) ? [XDG_RUNTIME_DIR] : []),
  XDG_STATE_HOME || join(homedir(), '.local/state'),
  XDG_CACHE_HOME || join(homedir(), '.cache'),
];

const isOwn = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.uid === process.getuid?.();

/** A folder is named for `Processes.space`, which differs for each boot. Older releases used the host's name. */
const isPlace = (text: string) => /^([\da-f]{8}-\d+|local)$/.test(text) || text === hostname();

/** Deletes the state folders `dirigo-<name>-<place>`, and the files beside them whose names match `others`. */
export function stateDeletions(name: string, others?: RegExp): Step[] {
  const prefix = `dirigo-${name}-`;
  const isOurs = (entry: string) =>
    (entry.startsWith(prefix) && isPlace(entry.slice(prefix.length))) || others?.test(entry);
  return [...new Set(stateBases())]
    .flatMap(pathsIn)
    .filter((path) => isOurs(basename(path)) && isOwn(path))
    .map(deletion);
}

/**
 * macOS can hide a process's variables from `ps`. A hook then passes on its own, but under a daemon those are another
 * tab's. `how` says how to start the CLI with no daemon.
 */
export function diagnoseHiddenVariables(cli: Program, how: Fix): Finding[] {
  const isHidden = (pid: number) => Object.keys(processes.env(pid) ?? { gone: '' }).length === 0;
  const ttys = new Set(runningAs(cli, 'interactive').flatMap(({ pid, tty }) => (tty && isHidden(pid) ? tty : [])));
  if (ttys.size === 0 || runningAs(cli, 'daemon').length === 0) return [];
  const text = `The system hides the variables of ${cli.program} in ${[...ttys].join(', ')}. A tab like this gets no mark while it shares a daemon.`;
  return [fault('hidden-variables', text, how)];
}
