import { configOf } from '@dirigo/tmux-plugin';
import type { Plugin } from 'esbuild';
import type { Target } from '../../tools/build/target.ts';
import { CLIS } from './src/clis.ts';
import { WRAPPER } from './src/shell/bundle.ts';

/** The entry leaves the commands in a bundle of their own, which `status --short` then need not read. */
const apart: Plugin = {
  name: 'commands apart',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/commands\.ts$/ }, () => ({ path: './commands.mjs', external: true })),
};

/** The plugins read this from the store. If it were in their bundles, each new CLI would change them all. */
const VARIABLES = CLIS.flatMap(({ toolVariables = [], pluginRootVariable }) => [
  ...toolVariables.map((variable) => `tool ${variable}\n`),
  ...(pluginRootVariable ? [`root ${pluginRootVariable}\n`] : []),
]);

export default {
  folder: 'bin',
  ...WRAPPER,
  scripts: { ...WRAPPER.scripts, 'tmux.conf': configOf(CLIS), 'cli-variables': VARIABLES.join('') },
  bundles: {
    ...WRAPPER.bundles,
    'tmux-helper.mjs': 'src/tmux-helper.ts',
    'dirigo.js': {
      entryPoints: ['src/main.ts'],
      banner: { js: '#!/usr/bin/env node' },
      plugins: [apart],
    },
    'commands.mjs': {
      entryPoints: ['src/commands.ts'],
      // commander is CommonJS, and requires Node's own modules.
      banner: {
        js: "import{createRequire as _createRequire}from'node:module';const require=_createRequire(import.meta.url);",
      },
    },
  },
} satisfies Target;
