import { pluginManifest, type Target } from '../../tools/build/target.ts';
import { FOLLOWER_SCRIPTS } from '../follower/scripts.ts';
import manifest from './package.json' with { type: 'json' };

// Codex gives this to the user's own shell, which may be fish. Under another CLI, which sets no PLUGIN_ROOT, it does nothing.
const command = `exec /bin/sh -c 'test -f "$0" && set -- codex $PPID "$CODEX_HOME" && . "$0"; cat >/dev/null' "$PLUGIN_ROOT/forward.sh"`;
// Codex warns of a timeout over 3 s on Interrupt and SessionEnd.
const awaited = [{ type: 'command', command, commandWindows: 'exit 0', timeout: 3 }];
const unawaited = awaited.map((hook) => ({ ...hook, async: true }));

export default {
  folder: 'marketplace/codex',
  bundles: { 'follower.mjs': 'src/main.ts' },
  copies: FOLLOWER_SCRIPTS,
  manifests: {
    '.codex-plugin/plugin.json': pluginManifest(manifest),
    'hooks/hooks.json': {
      hooks: {
        UserPromptSubmit: [{ hooks: unawaited }],
        SubagentStart: [{ hooks: unawaited }],
        PreCompact: [{ matcher: 'manual', hooks: unawaited }],
        // Commands are left out, because even an empty hook slows them by 3%. Their processes and the rollout are read.
        PostToolUse: [{ matcher: '^(request_user_input|apply_patch|mcp__.*)$', hooks: unawaited }],
        // This fires once for each thread, and it must arrive before the first prompt's hook.
        SessionStart: [{ matcher: 'startup|resume|clear|fork', hooks: awaited }],
        PreToolUse: [{ matcher: 'request_user_input', hooks: awaited }],
        PermissionRequest: [{ hooks: awaited }],
        PostCompact: [{ matcher: 'manual', hooks: awaited }],
        SubagentStop: [{ hooks: awaited }],
        Stop: [{ hooks: awaited }],
        Interrupt: [{ hooks: awaited }],
        SessionEnd: [{ hooks: awaited }],
      },
    },
  },
} satisfies Target;
