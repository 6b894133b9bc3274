import { pluginManifest, type Target } from '../../tools/build/target.ts';
import manifest from './package.json' with { type: 'json' };

/** Beside the module these only drain their stdin. dirigo-lean keeps them from firing there at all. */
function hook(verb: 'start' | 'tell' | 'carry', matcher?: string) {
  const moduleRuns = '[ -e "$CLAUDE_PLUGIN_DATA/module.$CLAUDE_PID" ]';
  const command = `${moduleRuns} && exec cat >/dev/null; exec sh "\${CLAUDE_PLUGIN_ROOT}/hook.sh" ${verb}`;
  return [{ matcher, hooks: [{ type: 'command', command, timeout: 10 }] }];
}

const plugin = { ...pluginManifest(manifest), author: { name: 'Dirigo' } };

export default {
  folder: 'marketplace/claude',
  bundles: {
    'hooks/module.js': { entryPoints: ['src/module/main.ts'], platform: 'neutral' },
    'lean/hooks/module.js': { entryPoints: ['src/lean/main.ts'], platform: 'neutral' },
    'follower.mjs': 'src/hooks/main.ts',
  },
  copies: { 'hook.sh': 'src/hook.sh', 'hand-over.sh': '../reporter/src/follower/hand-over.sh' },
  manifests: {
    '.claude-plugin/plugin.json': plugin,
    // Neither plugin names the other as a dependency: `plugin disable` would refuse, or an update leave Dirigo unloaded.
    'lean/.claude-plugin/plugin.json': {
      ...plugin,
      name: 'dirigo-lean',
      description: "Leaves out Dirigo's command hooks where its module loads. Install it before dirigo",
    },
    'lean/hooks/hooks.json': { modules: ['./module.js'], hooks: {} },
    'hooks/hooks.json': {
      modules: ['./module.js'],
      // None on UserPromptSubmit or a tool call: even one that does nothing delays the agent more than Dirigo may.
      // Nor on PostCompact, whose commands Claude Code prints.
      hooks: {
        SessionStart: [...hook('start', 'startup|resume|clear|fork'), ...hook('tell', 'compact')],
        PermissionRequest: hook('carry'),
        StopFailure: hook('carry'),
        Stop: hook('tell'),
      },
    },
  },
} satisfies Target;
