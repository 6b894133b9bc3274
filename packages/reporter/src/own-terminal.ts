// A variable outlives the terminal that it was set for: an editor that was started from a tmux pane hands TMUX_PANE on to
// its own terminals. So each is checked against the owner of the agent's terminal, which is the program that opened it.
import type { Env } from './host.ts';
import { announcementOf } from './outputs/terminals.ts';

export interface ProcessRow {
  pid: number;
  parent: number;
  tty?: string;
  isLeader: boolean;
  isInForeground: boolean;
  program: string;
}

export interface ProcessTable {
  get(pid: number): ProcessRow | undefined;
  list(): ProcessRow[];
}

export interface Owner extends ProcessRow {
  /** Its values of `TERMINAL_VARIABLES`, if they can be read. */
  env?: Env;
}

/** These say what a terminal can show, and a terminal that does not set one passes on what it inherited. */
const TRAITS = [
  'LC_DIRIGO_ACTIVITY',
  'LC_TERMINAL',
  'LC_TERMINAL_VERSION',
  'PTYXIS_VERSION',
  'TERM_PROGRAM',
  'TERM_PROGRAM_VERSION',
  'VTE_VERSION',
  'WT_SESSION',
];
export const TERMINAL_VARIABLES = [...TRAITS, 'TERM', 'DIRIGO_OUTPUTS'];

/** Whether there is anything to check. */
export const namesTerminal = (env: Env): boolean =>
  [...TRAITS, 'DIRIGO_RUN', 'TMUX', 'STY', 'ZELLIJ'].some((name) => env[name]);

/** Reads the output of `ps` with the columns pid, ppid, stat, tty and comm. */
export function tableOf(text: string): ProcessTable {
  const rows = [...text.matchAll(/^ *(\d+) +(\d+) +(\S+) +(\S+) +(.*)$/gm)].map(
    ([, pid, parent, state = '', tty = '?', program = '']) => ({
      pid: Number(pid),
      parent: Number(parent),
      tty: tty.startsWith('?') ? undefined : tty,
      isLeader: state.includes('s'),
      isInForeground: state.includes('+'),
      program,
    }),
  );
  return { get: (pid) => rows.find((row) => row.pid === pid), list: () => rows };
}

/** The owner of the terminal of `row`, then the owner of the terminal in which that one runs, as far as they can be seen. */
export function ownersOf(row: ProcessRow | undefined, table: ProcessTable): ProcessRow[] {
  if (!row?.tty) return [];
  let leader: ProcessRow | undefined = row;
  while (leader?.tty === row.tty && !leader.isLeader) leader = table.get(leader.parent);
  // A job whose parent has ended no longer descends from the terminal's first process.
  if (leader?.tty !== row.tty) leader = table.list().find(({ tty, isLeader }) => isLeader && tty === row.tty);
  const owner = leader && table.get(leader.parent);
  return owner ? [owner, ...(owner.isInForeground ? ownersOf(owner, table) : [])] : [];
}

const isSameKind = (env: Env, owner: Owner): boolean =>
  !owner.env?.TERM || (owner.env.TERM === env.TERM && owner.env.TERM_PROGRAM === env.TERM_PROGRAM);

/** `script`, `sudo` and `dirigo run` open a terminal, and copy it to the one in whose foreground they run. */
const isRelay = (env: Env, owner: Owner): boolean => owner.isInForeground && isSameKind(env, owner);

/** The variables that belong to another terminal than the one that `owner` draws. */
function staleIn(env: Env, owner: Owner): string[] {
  // A pid of 0, or none, comes from a variable that was set by hand.
  const isOther = (pid: string | undefined) => Number(pid) > 0 && Number(pid) !== owner.pid;
  const isInOtherTmux = isOther(env.TMUX?.split(',').at(-2));
  return [
    ...(isInOtherTmux ? ['TMUX', 'TMUX_PANE'] : []),
    ...(isInOtherTmux && announcementOf(env).byTmux ? ['LC_DIRIGO_ACTIVITY'] : []),
    ...(isOther(env.STY?.split('.')[0]) ? ['STY'] : []),
    ...(owner.program.includes('zellij') ? [] : ['ZELLIJ']),
    ...(isSameKind(env, owner) ? [] : TRAITS.filter((name) => owner.env?.[name] === env[name])),
  ];
}

/**
 * An agent's variables, less those that were set for another terminal. `owners` is `undefined` for an agent with no
 * terminal. Where the owner cannot be seen, as from a container, the variables are believed.
 */
export function withoutStale(env: Env, owners: Owner[] | undefined): Env {
  const last = owners?.findIndex((owner) => !isRelay(env, owner)) ?? -1;
  const terminal = owners?.[last];
  const stale = terminal ? staleIn(env, terminal) : [];
  const without = (names: string[]) =>
    Object.fromEntries(Object.entries(env).filter(([name]) => !names.includes(name)));
  if (!env.DIRIGO_RUN) return without(stale);

  const run = owners?.find(({ pid }, at) => `${pid}` === env.DIRIGO_RUN && (!terminal || at <= last));
  if (!run && (!owners || terminal)) return without([...stale, 'DIRIGO_RUN', 'LC_DIRIGO_ACTIVITY']);
  // Under `dirigo run` a plugin reports only to it, so that nothing is sent twice. It applies the outputs that it was given.
  const isChosenInside = run?.env && env.DIRIGO_OUTPUTS && env.DIRIGO_OUTPUTS !== run.env.DIRIGO_OUTPUTS;
  return {
    ...without(stale),
    LC_DIRIGO_ACTIVITY: env.LC_DIRIGO_ACTIVITY,
    DIRIGO_OUTPUTS: isChosenInside ? env.DIRIGO_OUTPUTS : 'packet',
  };
}
