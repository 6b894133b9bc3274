import type { Env } from '../host.ts';
import { namesTerminal, ownersOf, type ProcessRow, type ProcessTable, withoutStale } from '../own-terminal.ts';
import { type ProcessInfo, processes } from './processes.ts';

const rowOf = (info: ProcessInfo): ProcessRow => ({
  ...info,
  isInForeground: info.group === info.foregroundGroup,
  program: info.argv[0] ?? '',
});

const table: ProcessTable = {
  get(pid) {
    const info = pid > 0 ? processes.get(pid) : undefined;
    return info && rowOf(info);
  },
  list: () => processes.list().map(rowOf),
};

/** The variables of a process, less those that were set for another terminal than its own. */
export function envInTerminal(pid: number, env: Env): Env {
  if (!namesTerminal(env)) return env;
  const row = table.get(pid);
  const owners = ownersOf(row, table).map((owner) => ({ ...owner, env: processes.env(owner.pid) }));
  // In a sandbox a process may be unable to look up even itself.
  return withoutStale(env, row && !row.tty ? undefined : owners);
}

let own: Env | undefined;

/** The same for this process. */
export function ownEnv(): Env {
  own ??= envInTerminal(process.pid, process.env);
  return own;
}
