import { basename } from 'node:path';
import { ancestorsOf, processes } from '@dirigo/reporter/node';
import type { Tab } from './terminal.ts';

/** A terminal that was started from another one hands these on, and they then name the wrong tab. */
const OF_ONE_TAB = ['KITTY_WINDOW_ID', 'WEZTERM_PANE', 'STY', 'WINDOWID', 'ITERM_SESSION_ID'];

/** The tab of this process, or else that of the device `tty`, where a finished run has left only its shell. */
export function tabOf(pid: number | undefined, tty?: string): Tab | undefined {
  const own = pid ? processes.get(pid) : undefined;
  const info = !tty || own?.tty === tty ? own : processes.list().findLast((one) => one.tty === tty);
  if (!info?.tty) return undefined;
  const pids = [info.pid];
  let holder: Tab['holder'];
  for (const { pid, tty, argv } of ancestorsOf(info)) {
    if (tty === info.tty) pids.push(pid);
    else {
      holder = { pid, name: basename(argv[0] ?? '').replace(/:$/, '') };
      break;
    }
  }
  const env = { ...processes.env(info.pid) };
  const inherited = (holder && processes.env(holder.pid)) ?? {};
  // Each kitty numbers its windows from 1.
  const isOwnKitty = env.KITTY_PID !== inherited.KITTY_PID;
  for (const name of OF_ONE_TAB) {
    if (env[name] === inherited[name] && !(name === 'KITTY_WINDOW_ID' && isOwnKitty)) delete env[name];
  }
  return { tty: info.tty, env, holder, pids };
}
