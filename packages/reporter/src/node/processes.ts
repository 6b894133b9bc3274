import type { Env } from '../host.ts';
import { procfs } from './processes-procfs.ts';
import { ps } from './processes-ps.ts';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** The path of its controlling terminal. */
  tty?: string;
  /** Its arguments, joined by spaces: `ps` cannot give them apart. */
  command: string;
  /** Opaque. Tells a process from a later one with the same pid. */
  started: string;
}

/** What differs between Linux and macOS. A process that is gone, or a zombie, gives `undefined`. */
export interface Processes {
  get(pid: number): ProcessInfo | undefined;
  /** One system call, so it is cheap enough to poll. Another user's process counts as gone. */
  isAlive(pid: number): boolean;
  list(): ProcessInfo[];
  cwd(pid: number): string | undefined;
  /** The variables that it was started with. */
  env(pid: number): Env | undefined;
  /** By pid: the paths that it has open, and its TCP sockets as `local` or `local->remote`. */
  openFiles(pids: number[]): Map<number, string[]>;
}

/** `DIRIGO_TEST_PS` runs the macOS look-ups on Linux. */
export const processes: Processes = process.platform === 'linux' && !process.env.DIRIGO_TEST_PS ? procfs : ps;

export const { isAlive } = processes;
/** Cheaper than `isAlive` on Linux, but a zombie counts. */
export const exists = ps.isAlive;
