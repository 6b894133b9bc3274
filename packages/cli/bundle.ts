import type { Target } from '../../tools/build/target.ts';
import { WRAPPER } from './src/shell/bundle.ts';

export default {
  folder: 'bin',
  ...WRAPPER,
  bundles: {
    ...WRAPPER.bundles,
    'tmux-reader.mjs': 'src/reader/main.ts',
    'dirigo.js': {
      entryPoints: ['src/main.ts'],
      // commander is CommonJS, and requires Node's own modules.
      banner: {
        js: "#!/usr/bin/env node\nimport{createRequire as _createRequire}from'node:module';const require=_createRequire(import.meta.url);",
      },
    },
  },
} satisfies Target;
