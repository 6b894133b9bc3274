import { pluginManifest, type Target } from '../../tools/build/target.ts';
import { FOLLOWER_SCRIPTS, silentInPowerShell } from '../follower/scripts.ts';
import manifest from './package.json' with { type: 'json' };

// biome-ignore lint/suspicious/noTemplateCurlyInString: Grok expands it.
const ROOT = '${GROK_PLUGIN_ROOT}';
const hooks = [{ type: 'command', command: silentInPowerShell(`exec /bin/sh "${ROOT}/report.sh"`), timeout: 5 }];
// There is no `PostToolUse`. Even with a matcher that leaves a tool out, it slows each call.
const EVENTS = ['UserPromptSubmit', 'Stop', 'StopFailure', 'StopCancelled'];
const startHooks = [{ type: 'command', command: 'dirigo.sh', timeout: 5 }];

export default {
  folder: 'marketplace/grok',
  bundles: { 'follower.mjs': 'src/main.ts' },
  copies: {
    'server.sh': 'src/server.sh',
    'report.sh': 'src/report.sh',
    'start-hooks/dirigo.sh': 'src/start-hook.sh',
    ...FOLLOWER_SCRIPTS,
  },
  manifests: {
    '.grok-plugin/plugin.json': pluginManifest(manifest),
    '.mcp.json': { mcpServers: { dirigo: { command: '/bin/sh', args: [`${ROOT}/server.sh`] } } },
    // None of these fires at Enter or with a tool call, which Grok would wait for.
    'start-hooks/dirigo.json': {
      hooks: {
        SessionStart: [{ hooks: startHooks }],
        Notification: [{ matcher: 'permission_prompt', hooks: startHooks }],
        PreCompact: [{ matcher: 'manual', hooks: startHooks }],
      },
    },
    'hooks/hooks.json': {
      hooks: {
        ...Object.fromEntries(EVENTS.map((event) => [event, [{ hooks }]])),
        Notification: [{ matcher: 'permission_prompt|elicitation_dialog|idle_prompt', hooks }],
      },
    },
  },
} satisfies Target;
