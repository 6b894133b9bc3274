import { pluginManifest, type Target } from '../../tools/build/target.ts';
import manifest from './package.json' with { type: 'json' };

export default {
  folder: 'marketplace/pi',
  bundles: { 'dirigo.js': 'src/main.ts' },
  manifests: { 'package.json': { ...pluginManifest(manifest), type: 'module', pi: { extensions: ['./dirigo.js'] } } },
} satisfies Target;
