import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { Env } from '../host.ts';
import type { Processes, ProcessInfo } from './processes.ts';
import { ownerOf } from './processes-signal.ts';

/** Device majors, from the kernel's devices.txt. */
const PTS_MAJOR = 136;
const CONSOLE_MAJOR = 4;
const FIRST_SERIAL_MINOR = 64;
const TCP_LISTENING = '0A';

/** A process can end, or close a file, between any two reads. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function ttyPath(device: number): string | undefined {
  const major = (device >> 8) & 0xfff;
  const minor = (device & 0xff) | ((device >> 12) & 0xfff00);
  if (major === PTS_MAJOR) return `/dev/pts/${minor}`;
  if (major !== CONSOLE_MAJOR) return undefined;
  return minor < FIRST_SERIAL_MINOR ? `/dev/tty${minor}` : `/dev/ttyS${minor - FIRST_SERIAL_MINOR}`;
}

/** An empty argument counts, but not the padding that a process leaves when it renames itself. */
const readList = (pid: number, name: string): string[] =>
  readFileSync(`/proc/${pid}/${name}`, 'utf8').match(/[^\0]+|(?<=\0)(?=\0+[^\0])/g) ?? [];

const readOwnBytes = (name: string): Buffer[] =>
  readFileSync(`/proc/self/${name}`, 'latin1')
    .split('\0')
    .slice(0, -1)
    .map((text) => Buffer.from(text, 'latin1'));

/** The fields from the state on. The name before them may itself hold spaces and brackets. */
function statOf(pid: number): string[] {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

function startTimes(pids: number[]): Map<number, string> {
  const times = new Map<number, string>();
  for (const pid of pids) {
    const fields = unlessGone(() => statOf(pid));
    if (fields && fields[0] !== 'Z') times.set(pid, `${fields[19]}`);
  }
  return times;
}

/** `isWanted` sees the fields first, which saves reading the arguments of the others. */
const read = (pid: number, isWanted = (_fields: string[]) => true): ProcessInfo | undefined =>
  unlessGone(() => {
    const fields = statOf(pid);
    const [state, parent, group, session, device, foreground] = fields;
    if (state === 'Z' || !isWanted(fields)) return undefined;
    const argv = readList(pid, 'cmdline');
    return {
      pid,
      parent: Number(parent),
      tty: ttyPath(Number(device)),
      group: Number(group),
      foregroundGroup: Number(foreground) > 0 ? Number(foreground) : undefined,
      isLeader: Number(session) === pid,
      argv,
      command: argv.join(' '),
      started: `${fields[19]}`,
    };
  });

const get = (pid: number) => read(pid);
const allPids = (): number[] => readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? Number(name) : []));
const list = (): ProcessInfo[] => allPids().flatMap((pid) => get(pid) ?? []);

async function inForeground(tty: string): Promise<ProcessInfo[]> {
  const hasKeyboard = ([, , group, , device, foreground]: string[]) =>
    group === foreground && ttyPath(Number(device)) === tty;
  return allPids()
    .flatMap((pid) => read(pid, hasKeyboard) ?? [])
    .sort((a, b) => a.pid - b.pid);
}

/** Linux lists the children of each thread, which costs far less than all of `/proc`. Some kernels lack these files. */
function children(pid: number): ProcessInfo[] {
  const tasks = `/proc/${pid}/task`;
  if (!existsSync(`${tasks}/${pid}/children`)) return list().filter(({ parent }) => parent === pid);
  const threads = unlessGone(() => readdirSync(tasks)) ?? [];
  const pids = threads.flatMap(
    (id) => unlessGone(() => readFileSync(`${tasks}/${id}/children`, 'utf8').match(/\d+/g)) ?? [],
  );
  return pids.flatMap((child) => get(Number(child)) ?? []);
}

function socketsOf(pid: number): Map<string, string | undefined> {
  const rows = readFileSync(`/proc/${pid}/net/tcp`, 'utf8').split('\n');
  return new Map(
    rows.map((row) => {
      const [, local, remote, state, , , , , , inode] = row.trim().split(/ +/);
      return [`socket:[${inode}]`, state === TCP_LISTENING ? local : `${local}->${remote}`];
    }),
  );
}

function openFiles(pids: number[]): Map<number, string[]> {
  // The table of sockets takes several milliseconds to read, so it is read once for each network namespace.
  const tables = new Map<string, ReturnType<typeof socketsOf>>();
  function filesOf(pid: number): string[] {
    const folder = `/proc/${pid}/fd`;
    const links = readdirSync(folder).flatMap((fd) => unlessGone(() => readlinkSync(`${folder}/${fd}`)) ?? []);
    if (!links.some((link) => link.startsWith('socket:'))) return links;
    const namespace = unlessGone(() => readlinkSync(`/proc/${pid}/ns/net`)) ?? `${pid}`;
    const sockets = tables.get(namespace) ?? socketsOf(pid);
    tables.set(namespace, sockets);
    return links.map((link) => sockets.get(link) ?? link);
  }
  return new Map(pids.map((pid) => [pid, unlessGone(() => filesOf(pid)) ?? []]));
}

function readCalls(pid: number, except?: string): number {
  const callsOf = (task: string) => Number(/^syscr: (\d+)/m.exec(readFileSync(`${task}/io`, 'utf8'))?.[1]);
  const all = callsOf(`/proc/${pid}`);
  if (except === undefined) return all;
  return readdirSync(`/proc/${pid}/task`)
    .map((id) => `/proc/${pid}/task/${id}`)
    .filter((task) => readFileSync(`${task}/comm`, 'utf8').startsWith(except))
    .reduce((rest, task) => rest - callsOf(task), all);
}

const env = (pid: number): Env | undefined =>
  unlessGone(() => Object.fromEntries(readList(pid, 'environ').map((pair) => pair.split(/=(.*)/s))));

const bootId = () => unlessGone(() => readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim());

export function space(): string {
  const boot = bootId()?.slice(0, 8);
  return boot ? `${boot}-${unlessGone(() => readlinkSync('/proc/self/ns/pid').replace(/\D/g, '')) ?? ''}` : 'local';
}

export const procfs: Processes = {
  get,
  // Unlike a signal, this check fails for a zombie.
  isAlive: (pid) => existsSync(`/proc/${pid}/cwd`),
  exists: (pid) => ownerOf(pid) !== undefined,
  startTimes,
  list,
  children,
  inForeground,
  program: (pid) => (existsSync(`/proc/${pid}/exe`) ? `/proc/${pid}/exe` : undefined),
  cwd: (pid) => unlessGone(() => readlinkSync(`/proc/${pid}/cwd`)),
  env,
  envs: (pids) =>
    new Map(pids.map((pid) => [pid, env(pid)] as const).filter((pair): pair is [number, Env] => Boolean(pair[1]))),
  openFiles,
  descriptor: (pid, fd) => unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`)),
  readCalls: (pid, except) => unlessGone(() => readCalls(pid, except)),
  bootId,
  space,
  openFilesLimit: (pid) =>
    unlessGone(
      () => /^Max open files +(?<soft>\w+) +(?<hard>\w+)/m.exec(readFileSync(`/proc/${pid}/limits`, 'utf8'))?.groups,
    ),
  rawStrings: () => unlessGone(() => ({ argv: readOwnBytes('cmdline'), env: readOwnBytes('environ') })),
};
