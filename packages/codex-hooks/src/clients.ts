// Finds the TUIs that may be a daemon's clients. One too many can only make Dirigo silent, so this errs that way.
import { basename, dirname, join } from 'node:path';
import { TERMINAL_CLOCK_MS } from '@dirigo/follower';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import { modeOf } from './cli.ts';
import { homeOf, modifiedAt, namesIn, openingsOf, realPath } from './home.ts';
import { type Client, EXITED, type Opening, type Scene } from './link.ts';
import { foldersOf, isLauncher, isNamedCodex, launchLockOf, reopens, resumes, startOf } from './process.ts';
import { readBy, timesOf } from './terminal-use.ts';
import { STARTUP_MS } from './timing.ts';

/** By home: when each fact that still holds was first seen, such as that a connection is open. */
const firstSeen = new Map<string, Map<string, number>>();

type Since = (fact: string) => number;

function clientOf(info: ProcessInfo, files: string[], launchedAt: number | undefined, since: Since): Client {
  const { pid } = info;
  const accepted = files.filter((name) => name.includes('->') && files.includes(name.replace(/->.*/, '')));
  const connections = accepted.map((name) => since(`${pid} ${name}`));
  const { readAt, drawnAt } = timesOf(info);
  // A TUI draws as it starts. If its terminal's time is older than that, this system does not keep these times.
  const keepsTimes = launchedAt !== undefined && drawnAt + TERMINAL_CLOCK_MS >= launchedAt;
  return {
    pid,
    launchedAt,
    readBy: Math.min(
      // A prompt on the command line needs no key press.
      keepsTimes ? Math.max(readAt + TERMINAL_CLOCK_MS, launchedAt + STARTUP_MS) : Infinity,
      readBy(pid) ?? Infinity,
    ),
    drawnBy: keepsTimes ? drawnAt + TERMINAL_CLOCK_MS : Infinity,
    connectedAt: connections.length > 0 ? Math.max(...connections) : undefined,
    reopens: reopens(info),
    resumes: (session) => resumes(info, session),
    isIn: (folder) => foldersOf(info, processes.cwd(pid) ?? '/').some((own) => realPath(own) === folder),
  };
}

const exited = (by: number, launchedAt?: number): Client => ({ pid: EXITED, launchedAt, readBy: by, drawnBy: by });

/** A TUI that exits leaves its launch lock in `folder`, until the next Codex to start removes it. */
function exitedClients(folder: string, held: string[], live: Client[], openings: Opening[], since: Since): Client[] {
  const left = namesIn(folder)
    .filter((name) => !held.some((lock) => basename(dirname(lock)) === name))
    .map((name) => exited(since(`${name} is left`), modifiedAt(join(folder, name, '.lock'))));
  // Before it opens a thread, a TUI runs a short-lived Codex, which leaves a lock too.
  const lastLaunch = Math.max(...live.map(({ launchedAt = 0 }) => launchedAt));
  const isHelper = ({ launchedAt = 0 }: Client) =>
    left.length === 1 &&
    launchedAt >= lastLaunch &&
    !openings.some(({ openedAt = 0 }) => openedAt >= lastLaunch && openedAt <= launchedAt);
  // The last entry stands for the TUIs whose locks were removed.
  return [...left.filter((client) => !isHelper(client)), exited(modifiedAt(folder) ?? 0)];
}

export function sceneOf(home: string): Scene {
  const now = Date.now();
  const [before, seen] = [firstSeen.get(home), new Map<string, number>()];
  firstSeen.set(home, seen);
  const since: Since = (fact) => seen.set(fact, before?.get(fact) ?? now).get(fact) ?? now;

  const candidates = processes.list().filter((info) => isNamedCodex(info) || (info.tty && !isLauncher(info)));
  const files = processes.openFiles(candidates.map(({ pid }) => pid));
  const codexes = candidates.flatMap((info) => {
    const names = files.get(info.pid) ?? [];
    const lock = launchLockOf(names);
    // A wrapper may have Codex's name, but it has no lock, and the TUI is its child.
    const isWrapper = candidates.some((child) => child.parent === info.pid && child.tty && isNamedCodex(child));
    return lock || (isNamedCodex(info) && !isWrapper) ? { info, names, lock } : [];
  });

  const live = codexes.flatMap(({ info, names, lock }) => {
    // `--no-daemon` and most `-c` overrides make a TUI run its own threads.
    const runsThreads = names.some((name) => /\/thread-writer-locks\/|\/rollout-.*\.jsonl$/.test(name));
    if (!info.tty || runsThreads || modeOf(info.argv.slice(1)) !== 'interactive') return [];
    const launchedAt = lock ? modifiedAt(join(home, lock)) : undefined;
    if (launchedAt === undefined && homeOf(processes.env(info.pid)) !== home) return [];
    return clientOf(info, names, launchedAt ?? startOf(info), since);
  });

  const openings = openingsOf(
    home,
    codexes.flatMap(({ names }) => names),
  );
  // A TUI whose terminal has just closed still holds its lock, but counts as exited.
  const staying = codexes.filter(({ info }) => info.tty || modeOf(info.argv.slice(1)) !== 'interactive');
  const held = staying.flatMap(({ lock }) => (lock && modifiedAt(join(home, lock)) ? lock : []));
  // Where Codex makes no locks, a TUI may have exited at any time and left no trace.
  const gone = held[0] ? exitedClients(join(home, held[0], '../..'), held, live, openings, since) : [exited(now)];
  return { now, clients: [...live, ...gone], openings };
}
