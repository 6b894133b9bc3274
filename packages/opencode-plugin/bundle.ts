import type { Target } from '../../tools/build/target.ts';
import manifest from './package.json' with { type: 'json' };

/** The folder of OpenCode's plugin, or of a fork's. */
export const targetOf = (name: string): Target => ({
  folder: `marketplace/${name}`,
  // OpenCode 1.x loads only the files directly in its plugin directory. 2.x shows a terminal only to `<folder>/tui.js`.
  bundles: { 'dirigo.js': 'src/main.ts', 'dirigo/tui.js': 'src/tui.ts' },
  manifests: {
    // For `opencode plugin <this folder> -g`, which has 1.x load the TUI plugin too.
    'dirigo/package.json': {
      name: 'dirigo',
      version: manifest.version,
      type: 'module',
      exports: { './tui': './tui.js' },
    },
  },
});

export default targetOf('opencode');
