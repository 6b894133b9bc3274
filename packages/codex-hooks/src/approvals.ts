// No hook or file reports that a command was approved. The only sign is that its process starts.
import type { Env } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import type { CodexTab } from './find-tab.ts';
import { dialogsOf, type Thread } from './fold.ts';
import { SIBLINGS_MS } from './timing.ts';

const MAX_WORDS = 32;

interface Request {
  at: number;
  /** The words that the process's arguments will hold. They are kept in memory only. */
  words: string[];
  /** The host's children that are known not to be this command. */
  others: Set<number>;
  /** The children that showed no variables at the first look. */
  blank: Set<number>;
}

const requests = new WeakMap<CodexTab, Map<string, Request>>();

/** A shell replaces itself with its last command, so only that one's words are sure to show. */
function wordsOf(command: string): string[] {
  const parts = command.split(/&&|\|\||[;\n]/).map((part) => part.match(/[\p{L}\p{N}_.-]+/gu));
  return parts.findLast(Boolean)?.slice(0, MAX_WORDS) ?? [];
}

/** Notes which processes already run as the dialog for `command` opens. */
export function expectCommand(tab: CodexTab, host: number, key: string, command: string): void {
  const open = tab.facts.threads.flatMap(dialogsOf).map((dialog) => dialog.key);
  const kept = [...(requests.get(tab) ?? [])].filter(([other]) => open.includes(other));
  const others = new Set(processes.children(host).map(({ pid }) => pid));
  requests.set(tab, new Map(kept).set(key, { at: Date.now(), words: wordsOf(command), others, blank: new Set() }));
}

/** A follower that has taken over knows only that these dialogs are for commands. It finds them by their calls' ids. */
export function expectInherited(tab: CodexTab): void {
  const keys = tab.facts.threads.flatMap(({ open }) => open?.calls.flatMap(({ key }) => key ?? []) ?? []);
  const request = (): Request => ({ at: Date.now(), words: [], others: new Set(), blank: new Set() });
  requests.set(tab, new Map(keys.map((key) => [key, request()])));
  lookForApprovals(tab);
}

/** The key of the request, among a thread's open ones, that a new process runs. */
function requestOf(child: ProcessInfo, env: Env, thread: Thread, open: [string, Request][]): string | undefined {
  const { CODEX_THREAD_ID: threadId, CODEX_TOOL_CALL_ID: callId, PLUGIN_ROOT: isHook } = env;
  if (isHook || (threadId && threadId !== thread.thread)) return undefined;
  const key = thread.open?.calls.find(({ call }) => call === callId)?.key;
  if (key) return open.find(([other]) => other === key)?.[0];
  // Older versions name no call, and macOS may hide the variables of its own programs.
  const alike = open.find(([, { words }]) => words.length > 0 && words.every((word) => child.command.includes(word)));
  const late = threadId ? open.find(([, { at }]) => Date.now() - at > SIBLINGS_MS) : undefined;
  return (alike ?? late)?.[0];
}

/** Closes the dialogs whose commands have started. */
export function lookForApprovals(tab: CodexTab): void {
  for (const thread of tab.facts.threads) {
    const keys = dialogsOf(thread).map(({ key }) => key);
    const open = [...(requests.get(tab) ?? [])].filter(([key]) => keys.includes(key));
    if (open.length === 0) continue;
    // A child that has not yet run its command is still a copy of the host.
    const hostCommand = processes.get(thread.host)?.command;
    for (const child of processes.children(thread.host).filter(({ command }) => command && command !== hostCommand)) {
      const unseen = open.filter(([, { others }]) => !others.has(child.pid));
      if (unseen.length === 0) continue;
      const env = processes.env(child.pid) ?? {};
      // In the middle of an exec, or as it ends, another tab's command has no variables to say so.
      if (Object.keys(env).length === 0 && unseen.some(([, { blank }]) => !blank.has(child.pid))) {
        for (const [, { blank }] of unseen) blank.add(child.pid);
        continue;
      }
      const key = requestOf(child, env, thread, unseen);
      for (const [, { others }] of unseen) others.add(child.pid);
      if (key) tab.dispatch({ type: 'approved', thread: thread.thread, key });
    }
  }
}
