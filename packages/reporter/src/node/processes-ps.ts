import { execFile, spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import type { Env } from '../host.ts';
import { PROGRAM_TIMEOUT_MS } from '../timing.ts';
import type { Processes, ProcessInfo } from './processes.ts';
import { space } from './processes-procfs.ts';
import { ownerOf } from './processes-signal.ts';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const MAX_PATH_WORDS = 8;
const darwin = process.platform === 'darwin';
// Each column has its own `-o`, because BSD ps reads all that follows an `=` as that column's heading.
const COLUMNS = ['pid', 'ppid', 'pgid', 'tpgid', 'stat', 'tty', 'lstart', 'args'].flatMap((name) => ['-o', `${name}=`]);
const ROW = /^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(\S+) +(\S+) +(\w+ \w+ +\d+ [\d:]+ \d+) +(.*)$/gm;

const optionsOfRun = () => ({
  // The locale gives English dates, and keeps other scripts from being escaped. macOS has lsof in /usr/sbin.
  env: { PATH: `/bin:/usr/bin:/usr/sbin:${process.env.PATH}`, LC_ALL: darwin ? 'en_US.UTF-8' : 'C.UTF-8' },
  encoding: 'utf8' as const,
  timeout: PROGRAM_TIMEOUT_MS,
  maxBuffer: MAX_OUTPUT_BYTES,
});

const run = (program: string, ...args: string[]): string => spawnSync(program, args, optionsOfRun()).stdout ?? '';

/** The name of the first file that `lsof` lists for this descriptor, or for `cwd` or `txt`. */
const nameOf = (pid: number, descriptor: number | string): string | undefined =>
  /^n(.*)$/m.exec(run('lsof', '-a', '-p', `${pid}`, '-d', `${descriptor}`, '-n', '-P', '-Fn'))?.[1];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** `ps` joins the arguments with spaces. Only the program's path can be put together again, since it names a file. */
function split(command: string): string[] {
  const words = command.match(/\S+/g) ?? [];
  const pathOf = (last: number) => words.slice(0, last + 1).join(' ');
  const last = command.startsWith('/') ? words.slice(0, MAX_PATH_WORDS).findIndex((_, at) => isFile(pathOf(at))) : 0;
  return last > 0 ? [pathOf(last), ...words.slice(last + 1)] : words;
}

/** Reads the output of `ps` with `COLUMNS`. No terminal is `??` on macOS and `?` on Linux. */
export const parseRows = (text: string): ProcessInfo[] =>
  [...text.matchAll(ROW)].flatMap(
    ([, pid, parent, group, foreground, state = '', name = '', started = '', args = '']) => {
      if (state.startsWith('Z')) return [];
      // macOS gives `(name)` while it cannot read the arguments, as during an exec. /proc then gives nothing.
      const command = args.replace(/^\(.*\)$/, '');
      const tty = name.startsWith('?') ? undefined : `/dev/${name}`;
      return {
        pid: Number(pid),
        parent: Number(parent),
        tty,
        group: Number(group),
        foregroundGroup: Number(foreground) > 0 ? Number(foreground) : undefined,
        isLeader: state.includes('s'),
        argv: split(command),
        command,
        started,
      };
    },
  );

const get = (pid: number): ProcessInfo | undefined => parseRows(run('ps', '-ww', ...COLUMNS, '-p', `${pid}`))[0];

const inForeground = (tty: string): Promise<ProcessInfo[]> =>
  new Promise((resolve, reject) => {
    execFile('ps', ['-ww', ...COLUMNS, '-t', tty], optionsOfRun(), (error, stdout) => {
      // ps exits with 1 when the terminal has no process, or is gone.
      if (error && error.code !== 1) return reject(error);
      const rows = parseRows(stdout).filter(({ group, foregroundGroup }) => group === foregroundGroup);
      resolve(rows.sort((a, b) => a.pid - b.pid));
    });
  });

function envs(pids: number[]): Map<number, Env> {
  if (pids.length === 0) return new Map();
  const which = ['-p', pids.join(',')];
  const rows = run('ps', darwin ? '-E' : 'e', '-ww', '-o', 'pid=', '-o', 'args=', ...which).matchAll(
    /^ *(\d+) +(.*)$/gm,
  );
  const lines = new Map([...rows].map(([, pid, line = '']) => [Number(pid), line]));
  return new Map(
    parseRows(run('ps', '-ww', ...COLUMNS, ...which)).map(({ pid, command }) => {
      // The variables follow the arguments, unquoted, so a value ends where the next name begins.
      const pairs = (lines.get(pid) ?? '').slice(command.length).matchAll(/ (\w+)=(.*?)(?= [A-Za-z_]\w*=|$)/g);
      return [pid, Object.fromEntries([...pairs].map(([, name, value]) => [name, value]))];
    }),
  );
}

export const ps: Processes = {
  get,
  isAlive: (pid) => ownerOf(pid) === 'user',
  exists: (pid) => ownerOf(pid) !== undefined,
  startTimes(pids) {
    if (pids.length === 0) return new Map();
    // The ps of macOS refuses a list with one pid that is out of its range, so several are picked from all.
    const which = pids.length === 1 ? ['-p', `${pids[0]}`] : ['-A'];
    const output = run('env', 'TZ=UTC0', 'LC_ALL=C', 'ps', '-o', 'pid=', '-o', 'state=', '-o', 'lstart=', ...which);
    const rows = [...output.matchAll(/^ *(\d+) +[^Z ]\S* +(.*\d)/gm)];
    const all = rows.map(([, pid, started = '']) => [Number(pid), started.replace(/ +/g, ' ')] as const);
    return new Map(all.filter(([pid]) => pids.includes(pid)));
  },
  list: () => parseRows(run('ps', '-A', '-ww', ...COLUMNS)),
  children: (pid) => ps.list().filter(({ parent }) => parent === pid),
  inForeground,
  program: (pid) => nameOf(pid, 'txt'),
  cwd: (pid) => nameOf(pid, 'cwd'),
  env: (pid) => envs([pid]).get(pid),
  envs,
  openFiles(pids) {
    // With no pid lsof would list every process. -b keeps a network mount that does not answer from hanging it.
    const output = pids.length > 0 ? run('lsof', '-b', '-w', '-n', '-P', '-Fn', '-p', pids.join(',')) : '';
    const sets = output.split(/^p/m).slice(1);
    return new Map(sets.map((set) => [Number.parseInt(set, 10), set.match(/(?<=^n).*/gm) ?? []]));
  },
  descriptor: nameOf,
  readCalls: () => undefined,
  openFilesLimit: () => undefined,
  rawStrings: () => undefined,
  bootId: () => undefined,
  space,
};
