import { DEFINE } from '../../tools/build/other-clis.ts';
import type { Target } from '../../tools/build/target.ts';
import { CLIS } from '../cli/src/clis.ts';
import { FOLDER } from './src/identity.ts';
import { MANIFEST } from './src/manifest.ts';

export default {
  folder: FOLDER,
  bundles: {
    'extension.js': {
      entryPoints: ['src/main.ts'],
      format: 'cjs',
      external: ['vscode'],
      define: { ...DEFINE, DIRIGO_CLIS: JSON.stringify(CLIS.map(({ name, ownStatus }) => ({ name, ownStatus }))) },
    },
  },
  manifests: { 'package.json': MANIFEST },
  copies: { 'icon.svg': 'icon.svg', 'README.md': 'README.md', LICENSE: '../../LICENSE' },
} satisfies Target;
