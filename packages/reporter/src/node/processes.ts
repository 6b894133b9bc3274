import type { Env } from '../host.ts';
import { procfs } from './processes-procfs.ts';
import { ps } from './processes-ps.ts';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** The path of its controlling terminal. */
  tty?: string;
  /** It leads a session, as the first process of a terminal or of a cron job does. */
  isLeader: boolean;
  /** Its program and arguments. Where only `ps` gives them, an argument with spaces is split into its words. */
  argv: string[];
  /** The same, joined by spaces. */
  command: string;
  /** An opaque value that differs for a later process with the same pid. */
  started: string;
}

/** What differs between Linux and macOS. A process that is gone, or a zombie, is `undefined`. */
export interface Processes {
  get(pid: number): ProcessInfo | undefined;
  /** It makes one system call, so it is cheap enough to poll. Another user's process counts as gone. */
  isAlive(pid: number): boolean;
  /** By pid, for those that live: when each started, in a form that no time zone or locale changes. */
  startTimes(pids: number[]): Map<number, string>;
  list(): ProcessInfo[];
  children(pid: number): ProcessInfo[];
  cwd(pid: number): string | undefined;
  /** The variables that it was started with. */
  env(pid: number): Env | undefined;
  /** By pid: the paths that it has open, and its TCP sockets as `local` or `local->remote`. */
  openFiles(pids: number[]): Map<number, string[]>;
}

/** `DIRIGO_TEST_PS` runs the macOS look-ups on Linux. */
export const processes: Processes = process.platform === 'linux' && !process.env.DIRIGO_TEST_PS ? procfs : ps;

export const { isAlive } = processes;
