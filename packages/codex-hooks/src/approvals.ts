// How to tell the process of an approved command among Codex's children.
import { commandsOf, type Expected, holdsWords, pidsUnder } from '@dirigo/follower';
import type { Env } from '@dirigo/reporter';
import { type ProcessInfo, processes } from '@dirigo/reporter/node';
import type { CodexTab } from './find-tab.ts';
import { dialogsOf, type Thread } from './fold.ts';
import { SIBLINGS_MS } from './timing.ts';

/** By request: the children that showed no variables at the first look. */
const blanks = new WeakMap<Expected, number[]>();

/** A shell replaces itself with its last command, so only that one's words are sure to show. */
function wordsOf(command: string): string[] {
  const parts = command.split(/&&|\|\||[;\n]/).map((part) => part.match(/[\p{L}\p{N}_.-]+/gu));
  return parts.findLast(Boolean) ?? [];
}

export const expectCommand = (tab: CodexTab, host: number, key: string, command: string): void =>
  commandsOf(tab).expect(key, wordsOf(command), new Set(pidsUnder(host)));

/** A follower that has taken over knows only that these dialogs are for commands. It finds them by their calls' ids. */
export function expectInherited(tab: CodexTab): void {
  const calls = tab.facts.threads.flatMap(({ open }) => open?.calls ?? []);
  for (const { key } of calls) if (key) commandsOf(tab).expect(key, [], new Set());
  lookForApprovals(tab);
}

/** The request, among a thread's open ones, that a new process runs. */
function requestOf(child: ProcessInfo, env: Env, thread: Thread, open: Expected[]): Expected | undefined {
  const { CODEX_THREAD_ID: threadId, CODEX_TOOL_CALL_ID: callId, PLUGIN_ROOT: isHook } = env;
  if (isHook || (threadId && threadId !== thread.thread)) return undefined;
  const key = thread.open?.calls.find(({ call }) => call === callId)?.key;
  if (key) return open.find((request) => request.key === key);
  // Older versions name no call, and macOS may hide the variables of its own programs.
  const alike = open.find((request) => request.words.length > 0 && holdsWords(child, request));
  return alike ?? (threadId ? open.find(({ at }) => performance.now() - at > SIBLINGS_MS) : undefined);
}

function judge(child: ProcessInfo, thread: Thread, open: Expected[]): string[] | undefined {
  // A child that has not yet run its command is still a copy of the host.
  if (!child.command || child.command === processes.get(thread.host)?.command) return undefined;
  const env = processes.env(child.pid) ?? {};
  // In the middle of an exec, or as it ends, another tab's command has no variables to say so.
  if (Object.keys(env).length === 0 && open.some((request) => !blanks.get(request)?.includes(child.pid))) {
    for (const request of open) blanks.set(request, [...(blanks.get(request) ?? []), child.pid]);
    return undefined;
  }
  const request = requestOf(child, env, thread, open);
  return request ? [request.key] : [];
}

/** Closes the dialogs whose commands have started. */
export function lookForApprovals(tab: CodexTab): void {
  for (const thread of tab.facts.threads) {
    const keys = dialogsOf(thread).map(({ key }) => key);
    const started = commandsOf(tab).started(thread.host, keys, (child, open) => judge(child, thread, open));
    for (const key of started) tab.dispatch({ type: 'approved', thread: thread.thread, key });
  }
}
