import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import type { Processes, ProcessInfo } from './processes.ts';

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

const readList = (pid: number, name: string): string[] =>
  readFileSync(`/proc/${pid}/${name}`, 'utf8').split('\0').filter(Boolean);

const get = (pid: number): ProcessInfo | undefined =>
  unlessGone(() => {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    // The name before these fields may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, parent, , , device] = fields;
    if (state === 'Z') return undefined;
    const command = readList(pid, 'cmdline').join(' ');
    return { pid, parent: Number(parent), tty: ttyPath(Number(device)), command, started: `${fields[19]}` };
  });

function filesOf(pid: number): string[] {
  const rows = readFileSync(`/proc/${pid}/net/tcp`, 'utf8').split('\n');
  const sockets = new Map(
    rows.map((row) => {
      const [, local, remote, state, , , , , , inode] = row.trim().split(/ +/);
      return [`socket:[${inode}]`, state === TCP_LISTENING ? local : `${local}->${remote}`];
    }),
  );
  const folder = `/proc/${pid}/fd`;
  const links = readdirSync(folder).flatMap((fd) => unlessGone(() => readlinkSync(`${folder}/${fd}`)) ?? []);
  return links.map((link) => sockets.get(link) ?? link);
}

export const procfs: Processes = {
  get,
  // Unlike a signal, this tells a zombie too.
  isAlive: (pid) => existsSync(`/proc/${pid}/cwd`),
  list: () => readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) && get(Number(name))) || []),
  cwd: (pid) => unlessGone(() => readlinkSync(`/proc/${pid}/cwd`)),
  env: (pid) => unlessGone(() => Object.fromEntries(readList(pid, 'environ').map((pair) => pair.split(/=(.*)/s)))),
  openFiles: (pids) => new Map(pids.map((pid) => [pid, unlessGone(() => filesOf(pid)) ?? []])),
};
