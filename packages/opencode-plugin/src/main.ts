import type { Hooks, PluginModule } from '@opencode-ai/plugin';
import { createServer } from './server.ts';

// OpenCode calls `server` for each directory and each installed copy. They share one reporter, whichever loaded first.
const SERVER = Symbol.for('dirigo.opencode.server');
const shared = globalThis as { [SERVER]?: () => Hooks };

const plugin: PluginModule & { setup(): void } = {
  id: 'dirigo',
  async server() {
    shared[SERVER] ??= createServer();
    return shared[SERVER]();
  },
  // 2.x warns of a plugin without it. Its service has no terminal, so there the TUI plugin does the work.
  setup() {},
};

export default plugin;
