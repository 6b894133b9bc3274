import { basename } from 'node:path';
import type { Origin } from '../record.ts';
import { type ProcessInfo, processes } from './processes.ts';

/** A process's parent, that one's parent, and so on. */
export function* ancestorsOf(info: ProcessInfo | undefined): Generator<ProcessInfo> {
  const parent = info && info.parent > 0 ? processes.get(info.parent) : undefined;
  if (!parent) return;
  yield parent;
  yield* ancestorsOf(parent);
}

function cwdOf(pid: number): string | undefined {
  try {
    // Asking for another process's folder starts `lsof` on macOS.
    return pid === process.pid ? process.cwd() : processes.cwd(pid);
  } catch {
    return undefined;
  }
}

/** npm installs several CLIs as a Node script that starts the real program with the same arguments. */
function launcherOf(info: ProcessInfo | undefined): number | undefined {
  const [parent] = ancestorsOf(info);
  if (!info || !parent || parent.tty !== info.tty) return undefined;
  const [program = '', , ...args] = parent.argv;
  return basename(program) === 'node' && info.command.endsWith(args.join(' ')) ? parent.pid : undefined;
}

/** `agents` are the pids whose tool it may be. */
export function originOf(pid: number, agents: number[]): Origin {
  const info = processes.get(pid);
  return {
    boot: processes.bootId(),
    started: processes.startTimes([pid]).get(pid),
    launcher: launcherOf(info),
    writer: process.pid,
    cwd: cwdOf(pid),
    tty: info?.tty,
    isTool: agents.length > 0 && [...ancestorsOf(info)].some((ancestor) => agents.includes(ancestor.pid)),
  };
}
