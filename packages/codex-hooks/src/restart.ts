// When the daemon restarts, as it does to update itself, it ends every session. Each TUI then opens its thread again in
// the new daemon, all at once, so the rules in link.ts could not tell them apart.
import { guard } from '@dirigo/reporter';
import { isAlive, processes } from '@dirigo/reporter/node';
import { modeOf } from './cli.ts';
import { sceneOf } from './clients.ts';
import type { CodexTab } from './find-tab.ts';
import type { Thread } from './fold.ts';
import { homeOf, openingOf } from './home.ts';
import { isOpenedOnce } from './link.ts';
import { filesOf, isCodex, startOf } from './process.ts';
import { SHUTDOWN_MS, STARTUP_MS } from './timing.ts';

const linkOf = ({ facts }: CodexTab, session: string): Thread | undefined =>
  facts.threads.find((thread) => thread.thread === session && thread.session === session);

/** The conversation that a tab was showing when its daemon went away. */
export function orphanOf(tab: CodexTab, session: string): Thread | undefined {
  const link = tab.facts.session === session ? linkOf(tab, session) : undefined;
  return link && !link.shared && !isAlive(link.host) ? link : undefined;
}

/** Takes an ended session off its tab, unless its daemon turns out to be shutting down. */
export function endSession(tab: CodexTab, session: string): void {
  const link = linkOf(tab, session);
  const leave = () => tab.dispatch({ type: 'left', session });
  const isSoleViewer = link && !link.shared && link.openedAt === openingOf(homeOf(tab.env), session).openedAt;
  if (!link || link.host === tab.process.pid || !isSoleViewer) {
    leave();
    return;
  }
  const hasEnded = () => isAlive(link.host) && linkOf(tab, session)?.latest === link.latest;
  setTimeout(() => guard(tab.log, () => hasEnded() && leave()), SHUTDOWN_MS);
}

/** Links a conversation to its tab again if the tab's TUI has reopened it in a new daemon. Returns that daemon's pid. */
export function rejoin(tab: CodexTab, session: string): number | undefined {
  if (!orphanOf(tab, session)) return undefined;
  const home = homeOf(tab.env);
  const subject = { session, ...openingOf(home, session) };
  const daemon = processes
    .list()
    .filter((info) => modeOf(info.argv.slice(1)) === 'daemon' && isCodex(info))
    .find(({ pid }) => filesOf(pid).some((path) => path.endsWith(`/${session}.lock`)));
  if (!daemon) return undefined;
  // Otherwise another TUI may have resumed the thread, and each prompt is linked in the usual way.
  const cameBack =
    isOpenedOnce(subject) &&
    (subject.loadedAt ?? 0) - (startOf(daemon) ?? 0) < STARTUP_MS &&
    sceneOf(home).clients.some(({ pid, connectedAt }) => pid === tab.process.pid && connectedAt);
  const { openedAt } = subject;
  tab.dispatch({ type: 'joined', thread: session, session, host: daemon.pid, openedAt, shared: !cameBack });
  return daemon.pid;
}
