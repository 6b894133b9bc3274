import { pluginManifest, type Target } from '../../scripts/target.ts';
import manifest from './package.json' with { type: 'json' };

// biome-ignore lint/suspicious/noTemplateCurlyInString: Grok expands it.
const ROOT = '${GROK_PLUGIN_ROOT}';
const hooks = [{ type: 'command', command: `exec /bin/sh "${ROOT}/report.sh"`, timeout: 5 }];
const EVENTS = ['UserPromptSubmit', 'PostToolUse', 'Stop', 'StopFailure', 'StopCancelled'];

export default {
  folder: 'marketplace/grok',
  bundles: { 'follower.mjs': 'src/main.ts' },
  copies: {
    'server.sh': 'src/server.sh',
    'report.sh': 'src/report.sh',
    'hand-over.sh': '../reporter/src/follower/hand-over.sh',
  },
  manifests: {
    '.grok-plugin/plugin.json': pluginManifest(manifest),
    '.mcp.json': { mcpServers: { dirigo: { command: '/bin/sh', args: [`${ROOT}/server.sh`] } } },
    'hooks/hooks.json': {
      hooks: {
        ...Object.fromEntries(EVENTS.map((event) => [event, [{ hooks }]])),
        Notification: [{ matcher: 'permission_prompt|elicitation_dialog|idle_prompt', hooks }],
      },
    },
  },
} satisfies Target;
