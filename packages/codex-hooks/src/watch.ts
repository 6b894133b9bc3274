// Watches for the changes that fire no hook and reach no file. A tab that shows an outcome is not watched.
import type { Attachment } from '@dirigo/follower';
import { guard } from '@dirigo/reporter';
import { isAlive } from '@dirigo/reporter/node';
import { expectInherited, lookForApprovals } from './approvals.ts';
import type { CodexTab } from './find-tab.ts';
import { dialogsOf } from './fold.ts';
import { timesOf } from './terminal-use.ts';
import { ANSWER_MS, IDLE_MS, PLAN_ACCEPTED_MS, UNATTENDED_MS } from './timing.ts';
import { type KeyWatch, watchKeys } from './watch-keys.ts';

export function watch(tab: CodexTab): Attachment {
  const { pid, tty } = tab.process;
  /** It is set while a dialog is open. */
  let keys: KeyWatch | undefined;
  let planTimer: NodeJS.Timeout | undefined;
  /** When the dialog may have been answered. */
  let answeredAt = 0;
  let lookedAt = 0;

  function onActivity(isKey: boolean): void {
    const now = Date.now();
    if (isKey) answeredAt = now;
    // Declining a plan leaves no trace but the key press. The terminal's time rules out most reads of files.
    if (isKey && tab.facts.plan && now - timesOf(tab.process).readAt < IDLE_MS) {
      planTimer ??= setTimeout(() => tab.dispatch({ type: 'plan-seen' }), PLAN_ACCEPTED_MS);
    }
    // An approved command starts a moment after the key press. The pauses between looks grow with the time since then.
    const age = now - answeredAt;
    const pause = age < ANSWER_MS.last ? Math.max(age / 2, ANSWER_MS.first) : UNATTENDED_MS;
    if (now - Math.max(lookedAt, answeredAt) < pause) return;
    lookedAt = now;
    lookForApprovals(tab);
  }

  /** Ends the turns whose daemon has died, and those that an idle TUI shows to be over although no source said so. */
  function look(): void {
    keys?.check();
    const redraws = !keys && tty && tab.mode === 'interactive';
    const isIdle = redraws && Date.now() - timesOf(tab.process).drawnAt > IDLE_MS;
    for (const { thread, host, open } of tab.facts.threads) {
      const daemonDied = host !== pid && !isAlive(host);
      if (open && (daemonDied || (isIdle && (!open.tracked || open.stopped)))) tab.dispatch({ type: 'lost', thread });
    }
  }

  function close(): void {
    keys?.close();
    clearTimeout(planTimer);
    keys = planTimer = undefined;
  }

  function changed(): void {
    // A request that needs no dialog starts its command with no key press.
    answeredAt = Date.now();
    if (!tab.facts.plan && tab.facts.threads.every((thread) => dialogsOf(thread).length === 0)) close();
    else keys ??= watchKeys(tab.process, (isKey) => guard(tab.log, () => onActivity(isKey)));
  }

  expectInherited(tab);
  changed();
  return { look, changed, close };
}
