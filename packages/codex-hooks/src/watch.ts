// Watches for the changes that fire no hook and reach no file. A tab that shows an outcome is not watched.
import { statSync } from 'node:fs';
import type { Attachment } from '@dirigo/reporter/follower';
import { isAlive } from '@dirigo/reporter/node';
import { lookForApprovals } from './approvals.ts';
import { isHeadless } from './command-line.ts';
import type { CodexTab } from './find-tab.ts';
import { dialogsOf } from './fold.ts';

const DIALOG_TICK_MS = 50;
const TICK_MS = 500;
/** Linux keeps a terminal's times only to 8 s, so a key press or a redraw may be this much newer than they say. */
const RECENT_MS = 10_000;
/** How often processes are listed while nobody is at the keys. */
const UNATTENDED_MS = 2000;
/** Listing processes, which is slow on macOS, takes at most one part in this many of the time. */
const LOOK_SHARE = 4;

export function watch(tab: CodexTab): Attachment {
  const headless = isHeadless(tab.process);
  let timer: NodeJS.Timeout | undefined;
  let period: number | undefined;
  let look = { at: 0, cost: 0 };
  /** When the terminal was last read, as the plan's dialog opened, and whether it has been read since. */
  let plan: { readAt: number; touched?: boolean } | undefined;

  const times = () => statSync(tab.process.tty ?? '', { throwIfNoEntry: false }) ?? { atimeMs: 0, mtimeMs: 0 };
  const isAsking = () => tab.facts.threads.some((thread) => dialogsOf(thread).length > 0);

  function watchDialogs(readAt: number): void {
    const now = Date.now();
    if (now - look.at < (now - readAt < RECENT_MS ? look.cost * LOOK_SHARE : UNATTENDED_MS)) return;
    lookForApprovals(tab);
    look = { at: now, cost: Date.now() - now };
  }

  /** Declining a plan leaves no trace but the key press. It counts a tick later, since accepting starts a turn. */
  function watchPlan(readAt: number): void {
    if (plan?.touched) tab.dispatch({ type: 'plan-seen' });
    else if (plan) plan.touched = readAt !== plan.readAt;
  }

  /** A TUI redraws its timer all through a turn. One that has stopped is idle, which without the rollout is news. */
  function watchTurns(drawnAt: number): void {
    const idle = !headless && !isAsking() && Date.now() - drawnAt > RECENT_MS;
    for (const { thread, host, open } of tab.facts.threads) {
      const daemonDied = host !== tab.process.pid && !isAlive(host);
      if (open && (daemonDied || (idle && (!open.tracked || open.stopped)))) tab.dispatch({ type: 'lost', thread });
    }
  }

  function tick(): void {
    const { atimeMs, mtimeMs } = times();
    if (isAsking()) watchDialogs(atimeMs);
    watchPlan(atimeMs);
    watchTurns(mtimeMs);
  }

  function changed(): void {
    plan = tab.facts.plan ? (plan ?? { readAt: times().atimeMs }) : undefined;
    const busy = plan || tab.facts.threads.some(({ open }) => open);
    const wanted = isAsking() ? DIALOG_TICK_MS : busy ? TICK_MS : undefined;
    if (wanted === period) return;
    period = wanted;
    clearInterval(timer);
    if (wanted) timer = setInterval(tick, wanted);
  }

  changed();
  return { changed, close: () => clearInterval(timer) };
}
