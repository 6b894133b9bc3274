import type { Target } from '../../tools/build/target.ts';
import { CLIS } from '../cli/src/clis.ts';
import { FOLDER } from './src/identity.ts';
import { MANIFEST } from './src/manifest.ts';

/** The extension needs to know only the CLIs whose newest versions send OSC 7501 by themselves. */
const SENDERS = CLIS.filter(({ traitsOf }) =>
  traitsOf('interactive', { version: '9999' }).native?.some((each) => ['program-status', 'root-record'].includes(each)),
);

export default {
  folder: FOLDER,
  bundles: {
    'extension.js': {
      entryPoints: ['src/main.ts'],
      format: 'cjs',
      external: ['vscode'],
      define: { DIRIGO_CLIS: JSON.stringify(SENDERS.map(({ name, ownStatus }) => ({ name, ownStatus }))) },
    },
  },
  manifests: { 'package.json': MANIFEST },
  copies: { 'icon.svg': 'icon.svg', 'README.md': 'README.md', LICENSE: '../../LICENSE' },
} satisfies Target;
