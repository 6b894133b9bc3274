import { basename } from 'node:path';
import type { Env } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import type { Tab } from './terminal.ts';

/** A terminal that was started from another one hands these on, and they then name the wrong tab. */
const OF_ONE_TAB = ['KITTY_WINDOW_ID', 'WEZTERM_PANE', 'STY', 'WINDOWID', 'ITERM_SESSION_ID'];

/** A process, or else the device `tty`, where a finished run has left only its shell. */
interface Wanted {
  owner?: number;
  tty?: string;
}

/** The variables of a tab, less those that the program which holds it had already. */
function ownOf(env: Env = {}, inherited: Env = {}): Env {
  // Each kitty numbers its windows from 1.
  const isOwnKitty = env.KITTY_PID !== inherited.KITTY_PID;
  const stale = OF_ONE_TAB.filter(
    (name) => env[name] === inherited[name] && !(name === 'KITTY_WINDOW_ID' && isOwnKitty),
  );
  return Object.fromEntries(Object.entries(env).filter(([name]) => !stale.includes(name)));
}

/** Finds many tabs in one listing of the processes, because on macOS each look-up starts a program. */
export function tabsOf(wanted: Wanted[]): (Tab | undefined)[] {
  const all = wanted.length > 0 ? processes.list() : [];
  const byPid = new Map(all.map((info) => [info.pid, info]));
  const byTty = new Map(all.map((info) => [info.tty, info]));

  const found = wanted.map(({ owner = 0, tty }) => {
    const own = byPid.get(owner);
    const info = !tty || own?.tty === tty ? own : byTty.get(tty);
    if (!info?.tty) return undefined;
    const pids = [];
    let holder: ProcessInfo | undefined = info;
    for (; holder?.tty === info.tty; holder = byPid.get(holder.parent)) pids.push(holder.pid);
    return { pid: info.pid, tty: info.tty, pids, holder };
  });

  const pids = new Set(found.flatMap((tab) => (tab ? [tab.pid, tab.holder?.pid ?? tab.pid] : [])));
  const envs = processes.envs([...pids]);
  return found.map((tab) => {
    if (!tab) return undefined;
    const { pid, tty, pids, holder } = tab;
    const name = basename(holder?.argv[0] ?? '').replace(/:$/, '');
    return {
      tty,
      pids,
      env: ownOf(envs.get(pid), holder && envs.get(holder.pid)),
      holder: holder && { pid: holder.pid, name },
    };
  });
}

export const tabOf = (owner: number | undefined, tty?: string): Tab | undefined => tabsOf([{ owner, tty }])[0];
