import { createRestarter, type Message, type Rules } from '@dirigo/follower';
import { parseJson } from '@dirigo/reporter';
import { expectCommand } from './approvals.ts';
import * as cli from './cli.ts';
import { type Event, eventOf, type Hook, hookSchema } from './events.ts';
import { type CodexTab, findTab } from './find-tab.ts';
import { type Facts, fold } from './fold.ts';
import { fromTurn, readLine } from './rollout.ts';
import { watch } from './watch.ts';

/** No hook fires when a turn fails or a command is approved, so a killed follower must come back by itself. */
const startWatchdog = createRestarter(cli.name);

/** A thread that is never prompted leaves its entry in `sources`, so the oldest entries are dropped. */
export const MAX_SOURCES = 256;

/** SessionStart comes just before a thread's first prompt, and tells whether the thread is new. */
export const sources = new Map<string, string | undefined>();

function apply(tab: CodexTab, hook: Hook, message: Message): void {
  // What Codex wrote before it fired this hook comes first.
  tab.catchUp();
  if (hook.hook_event_name === 'SessionEnd' && tab.mode !== 'headless') {
    tab.dispatch({ type: 'left', session: hook.session_id });
  }
  const event = eventOf(hook, message);
  if (!event) return;
  tab.dispatch(event);
  tab.catchUp();
  const command = hook.tool_name === 'Bash' && hook.tool_input?.command;
  if (event.type === 'asked' && command) expectCommand(tab, event.host, event.key, command);
}

export const rules: Rules<Event, Facts> = {
  cli,
  fold,
  format: 1,
  attach(tab) {
    startWatchdog();
    return watch(tab);
  },

  receive(message, tabs) {
    // The watchdog's message has no process and no payload.
    if (message.pid === 0) return;
    const hook = parseJson(hookSchema, message.payload);
    if (!hook) return message.log('ignored a payload that is no known hook event');
    const { session_id: session, hook_event_name: name } = hook;
    if (name === 'SessionStart') {
      sources.set(session, hook.source);
      for (const old of [...sources.keys()].slice(0, -MAX_SOURCES)) sources.delete(old);
      return;
    }
    const source = sources.get(session);
    sources.delete(session);
    const tab = findTab({ ...hook, source }, message, tabs);
    if (tab) apply(tab, hook, message);
  },

  files: ({ threads }) => threads.flatMap(({ file }) => file ?? []),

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
