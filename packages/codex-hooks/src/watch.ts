// Watches for the changes that fire no hook and reach no file. A tab that shows an outcome is not watched.
import { statSync } from 'node:fs';
import type { Attachment } from '@dirigo/follower';
import { isAlive } from '@dirigo/reporter/node';
import { lookForApprovals } from './approvals.ts';
import type { CodexTab } from './find-tab.ts';
import { dialogsOf } from './fold.ts';

/** Linux keeps a terminal's times only to 8 s, so a key press or a redraw may be this much newer than they say. */
const RECENT_MS = 10_000;
/** How often Codex's child processes are listed while nobody is at the keys. */
const UNATTENDED_MS = 2000;
/** Accepting a plan starts a turn within this time after the key press. */
const PLAN_ACCEPTED_MS = 500;

export function watch(tab: CodexTab): Attachment {
  const { tty = '', pid } = tab.process;
  let lookedAt = 0;
  /** When the terminal had last been read as the plan's dialog opened, and the timer that a later read starts. */
  let plan: { readAt: number; timer?: NodeJS.Timeout } | undefined;

  const times = () => statSync(tty, { throwIfNoEntry: false }) ?? { atimeMs: 0, mtimeMs: 0 };
  const isAsking = () => tab.facts.threads.some((thread) => dialogsOf(thread).length > 0);

  function watchDialogs(readAt: number): void {
    const now = Date.now();
    if (now - readAt > RECENT_MS && now - lookedAt < UNATTENDED_MS) return;
    lookedAt = now;
    lookForApprovals(tab);
  }

  /** Declining a plan leaves no trace but the key press. */
  function watchPlan(readAt: number): void {
    if (!plan || readAt === plan.readAt) return;
    plan.timer ??= setTimeout(() => tab.dispatch({ type: 'plan-seen' }), PLAN_ACCEPTED_MS);
  }

  /** A TUI redraws its timer all through a turn. So if it stops, a turn that the rollout does not track is over. */
  function watchTurns(drawnAt: number): void {
    const idle = tab.mode !== 'headless' && !isAsking() && Date.now() - drawnAt > RECENT_MS;
    for (const { thread, host, open } of tab.facts.threads) {
      const daemonDied = host !== pid && !isAlive(host);
      if (open && (daemonDied || (idle && (!open.tracked || open.stopped)))) tab.dispatch({ type: 'lost', thread });
    }
  }

  function close(): void {
    clearTimeout(plan?.timer);
    plan = undefined;
  }

  function changed(): void {
    if (tab.facts.plan) plan ??= { readAt: times().atimeMs };
    else close();
  }

  changed();
  return {
    // The TUI redraws when a dialog is answered. Only the fact that it wrote is used, never what it wrote.
    paths: () => (plan || isAsking() ? [tty] : []),
    look() {
      const { atimeMs, mtimeMs } = times();
      if (isAsking()) watchDialogs(atimeMs);
      watchPlan(atimeMs);
      watchTurns(mtimeMs);
    },
    changed,
    close,
  };
}
