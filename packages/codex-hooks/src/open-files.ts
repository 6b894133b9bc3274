import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';

const LSOF_TIMEOUT_MS = 2000;
const LISTENING = '0A';

/** By pid: the paths that it has open, and its TCP sockets as `local` or `local->remote`. */
type OpenFiles = (pids: number[]) => Map<number, string[]>;

/** A file can be closed, or its process end, between any two reads. */
function unlessGone(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function readProc(pid: number): string[] {
  const rows = readFileSync(`/proc/${pid}/net/tcp`, 'utf8').split('\n');
  const sockets = new Map(
    rows.map((row) => {
      const [, local, remote, state, , , , , , inode] = row.trim().split(/ +/);
      return [`socket:[${inode}]`, state === LISTENING ? local : `${local}->${remote}`];
    }),
  );
  const links = readdirSync(`/proc/${pid}/fd`).flatMap((fd) =>
    unlessGone(() => [readlinkSync(`/proc/${pid}/fd/${fd}`)]),
  );
  return links.map((link) => sockets.get(link) ?? link);
}

const procfs: OpenFiles = (pids) => new Map(pids.map((pid) => [pid, unlessGone(() => readProc(pid))]));

const lsof: OpenFiles = (pids) => {
  const env = { PATH: `/usr/sbin:/usr/bin:${process.env.PATH}` };
  const options = { env, encoding: 'utf8', timeout: LSOF_TIMEOUT_MS } as const;
  // -b, so that a network mount which does not answer cannot hang it.
  const output = spawnSync('lsof', ['-b', '-w', '-n', '-P', '-Fn', '-p', pids.join(',')], options).stdout ?? '';
  const sets = output.split(/^p/m).slice(1);
  return new Map(sets.map((set) => [Number.parseInt(set, 10), set.match(/(?<=^n).*/gm) ?? []]));
};

export const openFiles = process.platform === 'linux' && !process.env.DIRIGO_TEST_PS ? procfs : lsof;
