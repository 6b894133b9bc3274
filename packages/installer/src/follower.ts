// The parts of `remove` and `doctor` that all CLIs with a follower share.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Descriptor } from '@dirigo/reporter';
import { processes } from '@dirigo/reporter/node';
import { type Finding, type Fix, fault, fix } from './finding.ts';
import { word } from './paths.ts';
import { deletion, type Step } from './step.ts';
import { SOURCE } from './store.ts';

/** Runs the plugin's own rule for where its state is, so that the two cannot differ. */
function stateFolderRule(source: string, env: NodeJS.ProcessEnv): string[] {
  const script = join(SOURCE, 'marketplace', source, 'state-folder.sh');
  const args = ['-c', '. "$0"; printf "%s\\0" "$base" "$host"', script];
  return execFileSync('/bin/sh', args, { env, encoding: 'utf8', stdio: 'pipe' }).split('\0');
}

/** Deletes the follower's state folder, and the files beside it that `isOurs` names. */
export function stateDeletions(source: string, isOurs = (_name: string, _host: string) => false): Step[] {
  // The agents may have been started with XDG_RUNTIME_DIR or without it.
  const paths = [process.env, { ...process.env, XDG_RUNTIME_DIR: '' }].flatMap((env) => {
    const [base = '', host = ''] = stateFolderRule(source, env);
    const names = existsSync(base) ? readdirSync(base) : [];
    return names.flatMap((name) => (name === `dirigo-${source}-${host}` || isOurs(name, host) ? join(base, name) : []));
  });
  const isOwn = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.uid === process.getuid?.();
  return [...new Set(paths)].filter(isOwn).map(deletion);
}

/**
 * macOS can hide a process's variables from `ps`. A hook then passes on its own, but under a daemon those are another
 * tab's. `how` says how to start the CLI with no daemon.
 */
export function diagnoseHiddenVariables(
  { program, modeOf }: Pick<Descriptor, 'program' | 'modeOf'>,
  how: Fix,
): Finding[] {
  const running = processes
    .list()
    .filter(({ pid, argv: [path = ''] }) => basename(path).startsWith(program) && processes.isAlive(pid));
  const withMode = (mode: string) => running.filter(({ argv }) => modeOf(argv.slice(1)) === mode);
  const isHidden = (pid: number) => Object.keys(processes.env(pid) ?? { gone: '' }).length === 0;
  const ttys = withMode('interactive').flatMap(({ pid, tty }) => (tty && isHidden(pid) ? tty : []));
  if (ttys.length === 0 || withMode('daemon').length === 0) return [];
  const text = `The system hides the variables of ${program} in ${ttys.join(', ')}. A tab like this gets no mark while it shares a daemon.`;
  return [fault('hidden-variables', text, how)];
}

/** Reports that the plugin cannot read its CLI's newest session file, and what is `lost` by that. */
export function unreadableSession(file: string, lost: string): Finding {
  const text = `Dirigo cannot read the newest session's format: ${word(file)}\nLost: ${lost}.`;
  const how = fix('Update Dirigo, or go back to a version of the CLI that it was tested on.');
  return fault('unreadable-session', text, how);
}
