import { pluginManifest, type Target } from '../../tools/build/target.ts';
import { FOLLOWER_SCRIPTS, silentInPowerShell } from '../follower/scripts.ts';
import manifest from './package.json' with { type: 'json' };

/** The command has no other variable, because another CLI that runs it reports an error for one that is not set. */
function hook(verb: 'start' | 'forward' | 'carry', matcher?: string) {
  const command = `exec sh "\${CLAUDE_PLUGIN_ROOT}/hook.sh" ${verb}`;
  return [{ matcher, hooks: [{ type: 'command', command: silentInPowerShell(command), timeout: 10 }] }];
}

const plugin = { ...pluginManifest(manifest), author: { name: 'Dirigo' } };

export default {
  folder: 'marketplace/claude',
  bundles: {
    // The descriptor imports Node's modules for `modeOf`, which the hook module does not use.
    'hooks/module.js': {
      entryPoints: ['src/main.ts'],
      platform: 'neutral',
      external: ['node:*'],
      loader: { '.sh': 'text' },
    },
    'follower.mjs': 'src/hooks/main.ts',
  },
  copies: {
    'hook.sh': 'src/hook.sh',
    'other-clis.sh': 'src/other-clis.sh',
    'origin.sh': 'src/module/origin.sh',
    ...FOLLOWER_SCRIPTS,
  },
  manifests: {
    '.claude-plugin/plugin.json': plugin,
    'hooks/hooks.json': {
      modules: ['./module.js'],
      // There is no hook on UserPromptSubmit or on a tool call, because even an empty one delays the agent.
      // There is none on PostCompact, because Claude Code prints that hook's command.
      hooks: {
        SessionStart: [...hook('start', 'startup|resume|clear|fork'), ...hook('forward', 'compact')],
        PermissionRequest: hook('carry'),
        StopFailure: hook('carry'),
        Stop: hook('forward'),
      },
    },
  },
} satisfies Target;
