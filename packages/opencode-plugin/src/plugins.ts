// Makes the two plugins, for OpenCode or for a fork of it.
import { guard } from '@dirigo/reporter';
import type { Hooks, PluginModule } from '@opencode-ai/plugin';
import type { TuiPluginModule } from '@opencode-ai/plugin/tui';
import { type Host, runtimeOf } from './host.ts';
import { announceTui } from './precedence.ts';
import { createServer } from './server.ts';
import { log, openTab, type Tab } from './tab.ts';
import { followV1 } from './tui-v1.ts';
import { type Context, followV2 } from './tui-v2.ts';

export { foldWith } from './fold.ts';
export { commandLineOf } from './host.ts';

// OpenCode calls `server` for each directory and each installed copy. They share one reporter, whichever loaded first.
const SERVER = 'dirigo.opencode.server';
// The copied plugin and the npm package can both be loaded. The first one reports.
const TAKEN = 'dirigo.opencode.tui';
const shared = globalThis as Record<symbol, unknown>;

/** A fork loads OpenCode's plugin too if its settings name it. That copy would give the wrong source. */
function isForAnother({ name }: Host): boolean {
  const running = runtimeOf(process.execArgv).name ?? name;
  if (running !== name) log(`silent: this is the plugin for ${name}`);
  return running !== name;
}

export const serverPluginFor = (host: Host): PluginModule & { setup(): void } => ({
  id: 'dirigo',
  async server() {
    if (isForAnother(host)) return {};
    shared[Symbol.for(SERVER)] ??= createServer(host);
    return (shared[Symbol.for(SERVER)] as () => Hooks)();
  },
  // 2.x warns of a plugin without it. Its service has no terminal, so there the TUI plugin does the work.
  setup() {},
});

/** Gives the function that stops it. OpenCode would show an error on the screen, so each one goes to the log. */
function startTui(host: Host, version: string, follow: (tab: Tab) => void): () => Promise<void> {
  let tab: Tab | undefined;
  let release: (() => void) | undefined;
  try {
    tab = shared[Symbol.for(TAKEN)] || isForAnother(host) ? undefined : openTab(host, { version });
    if (tab) {
      follow(tab);
      release = announceTui();
      shared[Symbol.for(TAKEN)] = true;
    }
  } catch (error) {
    log(`silent: this version has another plugin API: ${error}`);
  }
  return () =>
    guard(log, () => {
      if (release) shared[Symbol.for(TAKEN)] = false;
      release?.();
      return tab?.close();
    });
}

export const tuiPluginFor = (host: Host): TuiPluginModule & { setup(context: Context): () => Promise<void> } => ({
  id: 'dirigo',
  tui: (api) => guard(log, () => api.lifecycle.onDispose(startTui(host, '1', (tab) => followV1(api, tab)))),
  setup: (context) => startTui(host, '2', (tab) => followV2(context, tab)),
});
