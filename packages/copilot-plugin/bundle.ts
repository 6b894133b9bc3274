import { pluginManifest, type Target } from '../../tools/build/target.ts';
import { FOLLOWER_SCRIPTS } from '../follower/scripts.ts';
import manifest from './package.json' with { type: 'json' };

// The plugin's folder may be deleted while Copilot runs, and another program that loads the plugin sets no such variable.
const bash = `exec /bin/sh -c 'test -f "$0" && . "$0"; cat >/dev/null' "$COPILOT_PLUGIN_ROOT/hook.sh"`;
// Copilot waits for most hooks, so there is none at Enter or on a tool call. `sessionStart` fires once, at the first prompt.
const EVENTS = ['sessionStart', 'notification', 'preCompact', 'agentStop'];

export default {
  folder: 'marketplace/copilot',
  bundles: { 'follower.mjs': 'src/main.ts', 'extension.mjs': 'src/extension.ts' },
  copies: { 'hook.sh': 'src/hook.sh', ...FOLLOWER_SCRIPTS },
  manifests: {
    '.github/plugin/plugin.json': pluginManifest(manifest),
    'hooks/hooks.json': {
      version: 1,
      // A payload does not name its event, so the command does.
      hooks: Object.fromEntries(
        EVENTS.map((event) => [
          event,
          [{ type: 'command', bash: `${bash} ${event}`, powershell: 'exit 0', timeoutSec: 5 }],
        ]),
      ),
    },
  },
} satisfies Target;
