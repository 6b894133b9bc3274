import { homedir } from 'node:os';
import { type Message, type Rules, tailFile } from '@dirigo/follower';
import { parseJson } from '@dirigo/reporter';
import { expectCommand } from './approvals.ts';
import * as cli from './cli.ts';
import { type Event, eventOf, type Hook, hookSchema, type RolloutEvent } from './events.ts';
import { type CodexTab, closeUnplaced, findTab, linkTurn } from './find-tab.ts';
import { type Facts, fold } from './fold.ts';
import { homeOf, realPath } from './home.ts';
import { watchNewThreads } from './new-threads.ts';
import { endSession, rejoin } from './restart.ts';
import { currentTurn, fromTurn, homeOfRollout, readLine } from './rollout.ts';
import { sessionOf } from './sessions.ts';
import { recountReads } from './terminal-use.ts';
import { ROUND_TRIP_MS } from './timing.ts';
import { watch } from './watch.ts';

const eventsIn = (lines: string[]): RolloutEvent[] => lines.flatMap((line) => readLine(line) ?? []);

/** SessionStart fires in a thread's first turn. For `/goal` no other hook does, so it stands for the prompt. */
function asPrompt(hook: Hook, { at, log }: Message): Hook | undefined {
  const events: RolloutEvent[] = [];
  if (hook.transcript_path) tailFile(hook.transcript_path, (lines) => events.push(...eventsIn(lines)), log).catchUp();
  const turn = currentTurn(events, at);
  return turn ? { ...hook, hook_event_name: 'UserPromptSubmit', turn_id: turn } : undefined;
}

function apply(tab: CodexTab, hook: Hook, message: Message): void {
  if (hook.hook_event_name === 'SessionEnd' && tab.mode !== 'headless') endSession(tab, hook.session_id);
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
  // No hook fires when a turn fails or a command is approved.
  needsWatchdog: true,

  attach(tab, tabs) {
    if (tab.mode !== 'headless') watchNewThreads(homeOf(tab.env), tabs, tab.log);
    return watch(tab);
  },

  receive(message, tabs) {
    const given = parseJson(hookSchema, message.payload);
    if (!given) return message.log('ignored a payload that is no known hook event');
    const isStart = given.hook_event_name === 'SessionStart';
    const session = sessionOf(given.session_id);
    if (!given.agent_id) session.folder = realPath(given.cwd);
    if (isStart) session.source = given.source;
    const hook = isStart ? asPrompt(given, message) : given;
    if (!hook) return;
    if (hook.hook_event_name === 'UserPromptSubmit') for (const tab of tabs.all()) rejoin(tab, hook.session_id);
    // What Codex wrote before it fired this hook comes first.
    for (const tab of tabs.all()) if (tab.facts.threads.some(({ host }) => host === message.pid)) tab.catchUp();
    const tab = findTab(hook, homeOf({ CODEX_HOME: message.notes[0], HOME: homedir() }), message, tabs);
    if (tab) apply(tab, hook, message);
  },

  files: ({ threads }) => threads.flatMap(({ file }) => file ?? []),

  read(tab, file, lines, batch, tabs) {
    const known = tab.facts.threads.find((thread) => thread.file === file);
    if (!known) return;
    const { thread, session, latest } = known;
    const mayMove = thread === session && (tab.unplaced || known.host !== tab.process.pid);
    if (batch === 'broken') tab.dispatch({ type: 'broken', thread });
    // A file that took the rollout's place may be a copy that Codex does not write to, so only an end in it counts.
    const events = eventsIn(lines).filter(({ type }) => batch !== 'broken' || type === 'ended');
    for (const event of batch === 'new' ? events : fromTurn(events, latest)) {
      if (mayMove && event.type === 'ended') {
        sessionOf(session).endedAt = event.at;
        recountReads();
        // The TUI may act on this end later than the follower does.
        setTimeout(recountReads, ROUND_TRIP_MS);
      }
      if (mayMove && event.type === 'started') {
        const host = rejoin(tab, session) ?? known.host;
        // The rollout often has a turn before its hook arrives, and another TUI may have sent it.
        const sender = linkTurn({ session, turn: event.turn, host, home: homeOfRollout(file) }, tabs, tab.log);
        if (sender !== tab)
          return sender?.dispatch({ type: 'prompted', thread, session, host, file, turn: event.turn });
      }
      tab.dispatch({ ...event, thread });
    }
  },

  // The TUI shows no timer for a subagent, or for a thread that it has left.
  redraws: ({ facts }) =>
    facts.threads.every(({ thread, open, shared }) => !open || (thread === facts.session && !shared)),

  sweep(tabs) {
    closeUnplaced(tabs);
    return false;
  },
};
