import { guard } from '@dirigo/reporter';
import { type EventBus, watchBackground } from './background.ts';
import { type Context, type Payload, READERS } from './events.ts';
import { createPoller, shellCheck, summaryCheck } from './poll.ts';
import { log, openTab, type Tab } from './tab.ts';

interface ExtensionApi {
  on(event: string, handler: (payload: Payload, context: Context) => unknown): void;
  events: EventBus;
}

/** pi loads this file again for each session and each installed copy. They all share one tab. */
interface Shared {
  loads: number;
  /** The load that belongs to the session on the screen. Any other is a subagent's, or a second copy. */
  owner?: number;
  tab?: Tab;
  /** What the tab was last told of `pi-subagents`. */
  background?: boolean;
}

const SHARED = Symbol.for('dirigo.pi');
const globals = globalThis as { [SHARED]?: Shared };

export default function dirigo(pi: ExtensionApi): void {
  globals[SHARED] ??= { loads: 0 };
  const shared = globals[SHARED];
  const id = ++shared.loads;
  // `guard` gives nothing back, so no handler can change what pi does.
  const on: ExtensionApi['on'] = (event, handler) =>
    pi.on(event, (payload, context) => guard(log, () => handler(payload, context)));
  const feedSubagent = (working: boolean) => shared.tab?.feed({ type: 'subagent', id, working });

  function feedBackground(working: boolean) {
    if (working === Boolean(shared.background)) return;
    shared.background = working;
    shared.tab?.feed({ type: 'background', working });
  }
  let stopBackground: (() => void) | undefined;

  on('session_start', (_, { mode }) => {
    if (shared.owner) return;
    shared.owner = id;
    shared.tab ??= openTab(mode);
    // In a headless run, `pi-subagents` keeps the turn open until its runs have ended.
    if (mode === 'tui') stopBackground = watchBackground(pi.events, feedBackground);
  });

  for (const [name, read] of Object.entries(READERS)) {
    on(name, (payload, context) => {
      const event = read(payload, context);
      if (event && shared.owner === id) shared.tab?.feed(event);
      else if (event?.type === 'started' || event?.type === 'settled') feedSubagent(event.type === 'started');
    });
  }

  const shell = createPoller((outcome) => shared.tab?.feed({ type: 'shell-ended', outcome }));
  on('user_bash', (_, { sessionManager }) => {
    if (shared.owner !== id) return;
    shell.start(shellCheck(sessionManager));
    shared.tab?.feed({ type: 'shell' });
  });

  // The summary that `/tree` writes of a branch is marked as `/compact` is.
  const summary = createPoller((outcome) => shared.tab?.feed({ type: 'compacted', outcome }));
  on('session_before_tree', ({ preparation, signal }, context) => {
    if (shared.owner !== id || !preparation?.userWantsSummary) return;
    summary.start(summaryCheck(context, signal));
    shared.tab?.feed({ type: 'compacting' });
  });

  function stopWatching() {
    shell.stop();
    summary.stop();
  }
  on('agent_start', stopWatching);

  on('session_shutdown', ({ reason }) => {
    stopWatching();
    if (shared.owner !== id) return feedSubagent(false);
    shared.owner = undefined;
    stopBackground?.();
    if (reason === 'quit') return shared.tab?.close();
    // `/reload` keeps the conversation.
    if (reason === 'reload') return;
    shared.background = false;
    return shared.tab?.feed({ type: 'reset' });
  });
}
