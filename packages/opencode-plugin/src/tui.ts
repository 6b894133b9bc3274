import { guard } from '@dirigo/reporter';
import type { TuiPluginModule } from '@opencode-ai/plugin/tui';
import { announceTui } from './precedence.ts';
import { log, openTab, type Tab } from './tab.ts';
import { followV1 } from './tui-v1.ts';
import { type Context, followV2 } from './tui-v2.ts';

// The copied plugin and the npm package can both be loaded. The first one reports.
const TAKEN = Symbol.for('dirigo.opencode.tui');
const shared = globalThis as { [TAKEN]?: boolean };

/** Gives the function that stops it. OpenCode would show an error on the screen, so each one goes to the log. */
function start(version: string, follow: (tab: Tab) => void): () => Promise<void> {
  let tab: Tab | undefined;
  let release: (() => void) | undefined;
  try {
    tab = shared[TAKEN] ? undefined : openTab({ version });
    if (tab) {
      follow(tab);
      release = announceTui();
      shared[TAKEN] = true;
    }
  } catch (error) {
    log(`silent: this version of OpenCode has another plugin API: ${error}`);
  }
  return () =>
    guard(log, () => {
      if (release) shared[TAKEN] = false;
      release?.();
      return tab?.close();
    });
}

const plugin: TuiPluginModule & { setup(context: Context): () => Promise<void> } = {
  id: 'dirigo',
  tui: (api) => guard(log, () => api.lifecycle.onDispose(start('1', (tab) => followV1(api, tab)))),
  setup: (context) => start('2', (tab) => followV2(context, tab)),
};

export default plugin;
