// Watches for the changes that fire no hook and reach no transcript that is followed.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Attachment } from '@dirigo/follower';
import { processes, steady } from '@dirigo/reporter/node';
import { lookForCommands } from './commands.ts';
import { current, fold, isBusy } from './fold.ts';
import { watchLoops } from './loop.ts';
import { lookForFailure, reportsFolder } from './reports.ts';
import type { GeminiTab } from './rules.ts';
import { HOOK_DUE_MS, RECENT_KEY_MS, UNATTENDED_MS } from './timing.ts';

/** A subagent's transcript is needed only to tell when its dialog was answered. */
function lookForSubagents(tab: GeminiTab): void {
  const { session, turn, spawned } = tab.facts;
  if (!session || !turn || !existsSync(session.subagents)) return;
  for (const name of readdirSync(session.subagents)) {
    const transcript = join(session.subagents, name);
    if (!name.endsWith('.jsonl') || spawned.includes(transcript)) continue;
    const at = steady(statSync(transcript, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (at >= turn.at) tab.dispatch({ type: 'spawned', at, transcript });
  }
}

/** Gemini CLI gives the first variable to hooks, and the second to tools and MCP servers. */
function isHook(pid: number): boolean {
  const env = processes.env(pid);
  return Boolean(env?.GEMINI_PLANS_DIR && !env.GEMINI_CLI);
}

export function watch(tab: GeminiTab, allTabs: () => GeminiTab[]): Attachment {
  const { tty = '', pid } = tab.process;
  let lookedAt = 0;

  const isWaiting = () => fold.activity(tab.facts)?.state === 'waiting';
  const stopping = () => isBusy(tab.facts) && current(tab.facts, tab.facts.stopping);
  const isHeadlessTurn = () => tab.mode === 'headless' && isBusy(tab.facts);
  const isFailing = () => isHeadlessTurn() && current(tab.facts, tab.facts.rewound);

  function watchDialogs(): void {
    const now = steady();
    const readAt = steady(statSync(tty, { throwIfNoEntry: false })?.atimeMs ?? 0);
    if (now - readAt > RECENT_KEY_MS && now - lookedAt < UNATTENDED_MS) return;
    lookedAt = now;
    lookForSubagents(tab);
    lookForCommands(tab);
  }

  /** The time of the turn's stop, once it is sure that Gemini CLI will not ask the model again by itself. */
  function stopTime(hasExited: boolean): number | undefined {
    if (!isBusy(tab.facts)) return undefined;
    const [stop, reply] = [current(tab.facts, tab.facts.stopping), current(tab.facts, tab.facts.reply)];
    if (stop && reply?.outcome) return stop.at;
    // A stop with no answer may be followed by another request, and the hook that follows an answer may be lost.
    const last = stop ?? (reply?.outcome?.state === 'completed' ? reply : undefined);
    return last && (hasExited || (steady() - last.at > HOOK_DUE_MS && !isWaiting())) ? last.at : undefined;
  }

  /** Another `AfterAgent` hook, such as one that runs the tests, may still send the model back to work. */
  function watchStop(hasExited = false): void {
    if (stopping()) tab.catchUp();
    if (!stopTime(hasExited) || processes.children(pid).some((child) => isHook(child.pid))) return;
    tab.catchUp();
    const at = stopTime(hasExited);
    if (at) tab.dispatch({ type: 'stopped', at });
  }

  return {
    ...watchLoops(tab),
    // The TUI redraws when a dialog is answered or a hook ends. Only the fact that it wrote is used, never what it wrote.
    paths: () => [...(isWaiting() || stopping() ? [tty] : []), ...(isFailing() ? [reportsFolder(tab)] : [])],
    look() {
      if (isWaiting()) watchDialogs();
      if (isFailing()) lookForFailure(tab, allTabs());
      watchStop();
    },
    exited() {
      watchStop(true);
      if (isHeadlessTurn()) lookForFailure(tab, allTabs());
    },
  };
}
