// `/new`, `/resume` and `/fork` fire no hook. But the TUI writes a marker file for the thread that it opens.
import { join } from 'node:path';
import { watchFile } from '@dirigo/follower';
import { guard, type Log } from '@dirigo/reporter';
import { type CodexTab, type CodexTabs, findViewers } from './find-tab.ts';
import { markersOf, modifiedAt, namesIn, openingOf } from './home.ts';
import { EXITED, isOpenedOnce, sendersOf } from './link.ts';
import { filesOf } from './process.ts';
import { orphanOf } from './restart.ts';
import { sessionOf } from './sessions.ts';
import { CONNECT_MS } from './timing.ts';

const watched = new Set<string>();

function openerOf(home: string, session: string, tabs: CodexTab[]): CodexTab | undefined {
  const runsThreads = ({ facts, process }: CodexTab) => facts.threads.some(({ host }) => host === process.pid);
  const runsIt = (tab: CodexTab) => filesOf(tab.process.pid).some((path) => path.endsWith(`/${session}.lock`));
  const own = tabs.filter(runsThreads).find(runsIt);
  if (own) return own;

  const subject = { session, ...openingOf(home, session) };
  const { openedAt = 0, loadedAt = 0 } = subject;
  const senders = sendersOf(findViewers(home, subject, openedAt), subject, openedAt, true);
  const [only, ...others] = senders.filter(({ pid }) => pid !== EXITED);
  // Its new connection shows that it did load a thread, and is not just the only TUI left.
  const isProven = isOpenedOnce(subject) && others.length === 0 && (only?.connectedAt ?? 0) >= loadedAt;
  const tab = isProven ? tabs.find(({ process }) => process.pid === only?.pid) : undefined;
  if (tab) sessionOf(session).opening = { ...sessionOf(session).opening, viewers: [tab.process.pid] };
  return tab;
}

/** From now on, clears a tab of this home when its TUI opens another thread. */
export function watchNewThreads(home: string, tabs: CodexTabs, log: Log): void {
  if (watched.has(home)) return;
  watched.add(home);
  const folder = markersOf(home);
  let changedAt = modifiedAt(folder);
  let lookedAt = Date.now();

  function clearOpener(session: string): void {
    const placed = tabs.all().filter(({ unplaced }) => !unplaced);
    // After the daemon's restart every TUI opens its own thread again, all at once.
    if (placed.some((tab) => orphanOf(tab, session))) return;
    openerOf(home, session, placed)?.dispatch({ type: 'switched', session });
  }

  watchFile(folder, () =>
    guard(log, () => {
      if (changedAt === modifiedAt(folder)) return;
      changedAt = modifiedAt(folder);
      const since = lookedAt;
      for (const session of namesIn(folder)) {
        const openedAt = modifiedAt(join(folder, session)) ?? 0;
        if (openedAt <= since) continue;
        lookedAt = Math.max(lookedAt, openedAt);
        setTimeout(() => guard(log, () => clearOpener(session)), CONNECT_MS);
      }
    }),
  );
}
