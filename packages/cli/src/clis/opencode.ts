import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { eraseIfEmpty, isSame, isThere, readText, replace } from '../install/files.ts';
import { configHome, word } from '../install/paths.ts';
import { deletions } from '../install/step.ts';
import { SOURCE, STORE } from '../install/store.ts';
import type { Cli } from './cli.ts';

const FOLDER = 'marketplace/opencode';

const home = () => join(configHome(), 'opencode');
const entries = () => readdirSync(join(SOURCE, FOLDER));
const copiesIn = (folder: string) => entries().map((name) => join(home(), folder, name));
/** OpenCode loads both `plugins` and `plugin`. A copy in each would report twice. */
const strays = () => copiesIn('plugin').filter(isThere);
const copies = () => [...copiesIn('plugins').filter(isThere), ...strays()];

/** OpenCode has no command that uninstalls, and needs none to install: it loads what lies in its plugin folder. */
export const opencode: Cli = {
  name: 'opencode',
  title: 'OpenCode',
  tested: ['1.15.13', '1.19.5', '2.2.5'],
  installsByCommand: false,

  trace: () => copies()[0],

  async plugin() {
    if (copies().length === 0) return undefined;
    const isIn = (folder: string) =>
      entries().every((name) => isSame(join(home(), folder, name), join(SOURCE, FOLDER, name)));
    return {
      version: /"version": "(.*?)"/.exec(readText(join(home(), 'plugins/dirigo/package.json')))?.[1],
      current: isIn('plugins') || isIn('plugin'),
      lasting: copies().every((path) => !lstatSync(path).isSymbolicLink()) && strays().length === 0,
      enabled: true,
      error: strays().length > 0 && copies().length > strays().length ? 'it is installed 2 times' : undefined,
    };
  },

  installSteps: async () => [
    ...deletions(...strays()),
    {
      text: `copy the plugin into ${word(join(home(), 'plugins'))}`,
      run() {
        for (const name of entries()) replace(join(home(), 'plugins', name), join(STORE, FOLDER, name));
      },
    },
  ],

  async removeSteps() {
    const tidy = {
      text: 'delete the plugin folder, if that leaves it empty',
      run: () => eraseIfEmpty(join(home(), 'plugins')),
    };
    return copies().length > 0 ? [...deletions(...copies()), tidy] : [];
  },

  diagnose: async () => [],
};
