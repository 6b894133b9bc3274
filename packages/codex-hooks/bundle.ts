import { pluginManifest, type Target } from '../../tools/build/target.ts';
import manifest from './package.json' with { type: 'json' };

// Codex gives this to the user's own shell, which may be fish. Another CLI sets no PLUGIN_ROOT, and gets nothing done.
const command = `exec /bin/sh -c 'test -f "$0" && set -- codex $PPID "$CODEX_HOME" && . "$0"; cat >/dev/null' "$PLUGIN_ROOT/hand-over.sh"`;
// Codex warns of a timeout over 3 s on Interrupt and SessionEnd.
const awaited = [{ type: 'command', command, commandWindows: 'exit 0', timeout: 3 }];
const unawaited = awaited.map((hook) => ({ ...hook, async: true }));
/**
 * Lets the turn's request leave first: on few cores, even a hook that is not awaited competes with it. `sleep` would
 * itself cost 2 ms, so the shell waits on its own output, which stays empty. Where it cannot, it goes on at once.
 */
const pause = 'test -p /proc/self/fd/1 && read -t 0.06 2>/dev/null </proc/self/fd/1';
const atEnter = unawaited.map((hook) => ({ ...hook, command: `${pause}; ${command}` }));

export default {
  folder: 'marketplace/codex',
  bundles: { 'follower.mjs': 'src/main.ts' },
  copies: { 'hand-over.sh': '../reporter/src/follower/hand-over.sh' },
  manifests: {
    '.codex-plugin/plugin.json': pluginManifest(manifest),
    'hooks/hooks.json': {
      hooks: {
        UserPromptSubmit: [{ hooks: atEnter }],
        SubagentStart: [{ hooks: unawaited }],
        PreCompact: [{ matcher: 'manual', hooks: unawaited }],
        // Not for commands: even an empty hook adds 3% to a turn of them. Their processes and the rollout tell instead.
        PostToolUse: [{ matcher: '^(request_user_input|apply_patch|mcp__.*)$', hooks: unawaited }],
        // Once a thread, and it must come before the first prompt's hook.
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
