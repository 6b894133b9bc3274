import { parseJson } from '@dirigo/reporter';
import type { HandOver, Rules } from '@dirigo/reporter/follower';
import { expectCommand } from './approvals.ts';
import { isHeadless } from './command-line.ts';
import { type Event, eventOf, type Hook, hookSchema } from './events.ts';
import { type CodexTab, findTab } from './find-tab.ts';
import { type Facts, fold } from './fold.ts';
import { fromTurn, readLine } from './rollout.ts';
import { watch } from './watch.ts';

/** While a turn works, hooks tell of its dialogs and its stop. Only a failure waits this long, and its hold, to show. */
const WORKING_POLL_MS = 60;
/** A turn's end is written just after its Stop hook returns, and its hold leaves no time for a late read. */
const STOPPED_POLL_MS = 5;

/** SessionStart comes just before a thread's first prompt, and tells whether the thread is new. */
const sources = new Map<string, string | undefined>();

function apply(tab: CodexTab, hook: Hook, handOver: HandOver): void {
  // What Codex wrote before it fired this hook comes first.
  tab.catchUp();
  if (hook.hook_event_name === 'SessionEnd' && !isHeadless(tab.process)) {
    tab.dispatch({ type: 'left', session: hook.session_id });
  }
  const event = eventOf(hook, handOver);
  if (!event) return;
  tab.dispatch(event);
  tab.catchUp();
  const command = hook.tool_name === 'Bash' && hook.tool_input?.command;
  if (event.type === 'asked' && command) expectCommand(tab, event.host, event.key, command);
}

export const rules: Rules<Event, Facts> = {
  source: 'codex',
  fold,
  format: 1,
  attach: watch,

  describe(info) {
    const headless = isHeadless(info);
    return { headless, native: headless ? [] : ['program-status', 'iterm-status'] };
  },

  receive(handOver, tabs) {
    const hook = parseJson(hookSchema, handOver.payload);
    if (!hook) return handOver.log('ignored a payload that is no known hook event');
    const { session_id: session, hook_event_name: name } = hook;
    if (name === 'SessionStart') return void sources.set(session, hook.source);
    const source = sources.get(session);
    sources.delete(session);
    const tab = findTab({ ...hook, source }, handOver, tabs);
    if (tab) apply(tab, hook, handOver);
  },

  files: ({ threads }) => threads.flatMap(({ file }) => file ?? []),

  pollMs({ threads }) {
    const turns = threads.flatMap(({ open }) => open ?? []);
    if (turns.some(({ stopped }) => stopped)) return STOPPED_POLL_MS;
    const changing = turns.some(({ declined, dialogs }) => declined || dialogs.length > 0);
    return turns.length > 0 && !changing ? WORKING_POLL_MS : undefined;
  },

  read(tab, path, lines, batch) {
    const { thread, latest } = tab.facts.threads.find(({ file }) => file === path) ?? {};
    if (!thread) return;
    if (batch === 'broken') tab.dispatch({ type: 'broken', thread });
    const events = lines.flatMap((line) => readLine(line) ?? []);
    // A file that took the rollout's place may be a copy that Codex does not write to, so only an end in it counts.
    const useful = batch === 'broken' ? events.filter(({ type }) => type === 'ended') : events;
    for (const event of batch === 'new' ? useful : fromTurn(useful, latest)) tab.dispatch({ ...event, thread });
  },
};
