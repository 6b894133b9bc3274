import { pluginManifest, type Target } from '../../tools/build/target.ts';
import { FOLLOWER_SCRIPTS, silentInPowerShell } from '../follower/scripts.ts';
import manifest from './package.json' with { type: 'json' };

// Gemini CLI blocks the prompt if a hook exits with 2, as `sh` does when its script was uninstalled during a session.
// In its macOS sandbox a hook can neither reach the follower nor look up a process.
const command = `exec /bin/sh -c 'test -f "$0" && test "$SANDBOX" != sandbox-exec && set -- gemini $PPID && . "$0"; cat >/dev/null' "$DIRIGO_SCRIPT"`;
// It pastes the path in as it is, so in the command a quote or a `$` in the path would be read by the shell.
// biome-ignore lint/suspicious/noTemplateCurlyInString: Gemini CLI expands it.
const env = { DIRIGO_SCRIPT: '${extensionPath}/forward.sh' };
const hooks = [{ type: 'command', name: 'dirigo', command: silentInPowerShell(command), env, timeout: 5000 }];

export default {
  folder: 'marketplace/gemini',
  bundles: { 'follower.mjs': 'src/main.ts' },
  copies: FOLLOWER_SCRIPTS,
  manifests: {
    'gemini-extension.json': pluginManifest(manifest),
    // Gemini CLI waits for every hook, so none runs with a tool call or a model request.
    'hooks/hooks.json': {
      hooks: {
        SessionStart: [{ hooks }],
        BeforeAgent: [{ hooks }],
        Notification: [{ hooks }],
        PreCompress: [{ matcher: 'manual', hooks }],
        AfterAgent: [{ hooks }],
      },
    },
  },
} satisfies Target;
