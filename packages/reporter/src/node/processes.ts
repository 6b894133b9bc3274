import type { Env } from '../host.ts';
import { procfs } from './processes-procfs.ts';
import { ps } from './processes-ps.ts';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** The path of its controlling terminal. */
  tty?: string;
  /** Its process group. A shell with job control gives each command one, whose id is the first process's pid. */
  group: number;
  /** The process group that has the keyboard of its terminal. */
  foregroundGroup?: number;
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
  /** As cheap as `isAlive`, but it also finds another user's process, such as `sudo ssh`, and a zombie. */
  exists(pid: number): boolean;
  /** By pid, for those that live: when each started, in a form that no time zone or locale changes. */
  startTimes(pids: number[]): Map<number, string>;
  list(): ProcessInfo[];
  children(pid: number): ProcessInfo[];
  /** The processes that have this terminal's keyboard, by pid. It rejects if the look-up fails, which is no answer. */
  inForeground(tty: string): Promise<ProcessInfo[]>;
  /** A path that runs its program. On Linux it does so even after an update has replaced the file. */
  program(pid: number): string | undefined;
  cwd(pid: number): string | undefined;
  /** The variables that it was started with. */
  env(pid: number): Env | undefined;
  /** The same by pid, for those that live. On macOS it costs as much as one. */
  envs(pids: number[]): Map<number, Env>;
  /** By pid: the paths that it has open, and its TCP sockets as `local` or `local->remote`. */
  openFiles(pids: number[]): Map<number, string[]>;
  /** What one of its descriptors is open on: a path, or for a pipe or a socket a name that starts with no slash. */
  descriptor(pid: number, fd: number): string | undefined;
  /** How many read calls it has made, less those of the threads whose names start with `except`. Only Linux counts them. */
  readCalls(pid: number, except?: string): number | undefined;
  /** Its limits on open files, as `ulimit` takes them. Only Linux shows these. */
  openFilesLimit(pid: number): { soft?: string; hard?: string } | undefined;
  /** The bytes of this process's own arguments and variables, which Node gives only as UTF-8. Only Linux shows these. */
  rawStrings(): { argv: Buffer[]; env: Buffer[] } | undefined;
  /** Linux counts `startTimes` from the boot, so there they mean nothing without this. */
  bootId(): string | undefined;
  /**
   * Names the boot and the container in which these pids count, for files in a home that others may share. Unlike the
   * host's name it never changes under a running process. The hooks' state-folder.sh has the same rule.
   */
  space(): string;
}

/** `DIRIGO_TEST_PS` runs the macOS look-ups on Linux. */
export const processes: Processes = process.platform === 'linux' && !process.env.DIRIGO_TEST_PS ? procfs : ps;

export const { isAlive } = processes;
