import type { Agent } from '@dirigo/reporter';
import type { TuiPluginModule } from '@opencode-ai/plugin/tui';
import { claimTab } from './hand-over.ts';
import { log, openTab, type Tab } from './tab.ts';
import { followV1 } from './tui-v1.ts';
import { type Context, followV2 } from './tui-v2.ts';

// The copied plugin and the npm package can both be loaded. The first one reports.
const TAKEN = Symbol.for('dirigo.opencode.tui');
const shared = globalThis as { [TAKEN]?: boolean };

/** Gives the function that stops it. */
function start(follow: (tab: Tab) => void, native?: Agent['native']): () => Promise<void> {
  const tab = shared[TAKEN] ? undefined : openTab(native);
  if (!tab) return async () => {};
  try {
    follow(tab);
  } catch (error) {
    // OpenCode would show it on the screen.
    log(`silent: this version of OpenCode has another plugin API: ${error}`);
    return () => tab.close();
  }
  shared[TAKEN] = true;
  const unclaim = claimTab();
  return () => {
    shared[TAKEN] = false;
    unclaim();
    return tab.close();
  };
}

const plugin: TuiPluginModule & { setup(context: Context): () => Promise<void> } = {
  id: 'dirigo',
  async tui(api) {
    api.lifecycle.onDispose(start((tab) => followV1(api, tab)));
  },
  setup: (context) => start((tab) => followV2(context, tab), ['program-status']),
};

export default plugin;
