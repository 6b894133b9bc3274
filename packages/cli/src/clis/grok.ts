import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { diagnoseNode } from '../diagnosis/node.ts';
import { holds, readText } from '../install/files.ts';
import { homeOf } from '../install/paths.ts';
import { askJson } from '../install/programs.ts';
import { command, type Step } from '../install/step.ts';
import { SOURCE, STORE } from '../install/store.ts';
import type { Cli } from './cli.ts';
import { inboxDeletions } from './follower.ts';
import { putBackSteps, setAsideSteps } from './grok-settings.ts';

const FOLDER = 'marketplace/grok';

const Plugins = z.array(
  z.object({ name: z.string(), version: z.nullish(z.string()), path: z.string(), source: z.nullish(z.string()) }),
);
const Inspection = z.object({
  mcpServers: z.array(z.object({ source: z.object({ plugin_name: z.optional(z.string()) }) })),
});

const home = () => homeOf('GROK_HOME', '.grok');
const settings = () => join(home(), 'config.toml');

/** Grok installs a plugin once for each place that it came from. */
const copies = async () =>
  (await askJson(['grok', 'plugin', 'list', '--json'], Plugins)).filter(({ name }) => name === 'dirigo');

/** Grok calls a disabled plugin enabled, but leaves out its MCP server. */
const isEnabled = async () =>
  (await askJson(['grok', 'inspect', '--json'], Inspection)).mcpServers.some(
    ({ source }) => source.plugin_name === 'dirigo',
  );

/** A plugin that was disabled stays so in the settings, after it is uninstalled and when it is installed again. */
const enable = () => command('grok', 'plugin', 'enable', 'dirigo');

const uninstall = async (): Promise<Step[]> =>
  (await copies()).map(() => command('grok', 'plugin', 'uninstall', 'dirigo'));

export const grok: Cli = {
  name: 'grok',
  title: 'Grok Build',
  tested: ['1.0.41'],
  installsByCommand: true,

  trace() {
    const registry = join(home(), 'installed-plugins/registry.json');
    return readText(registry).includes('"dirigo"') ? registry : undefined;
  },

  async plugin() {
    const [found, ...others] = await copies();
    if (!found) return undefined;
    // An install from a git URL keeps the whole repository.
    const folder = existsSync(join(found.path, FOLDER)) ? join(found.path, FOLDER) : found.path;
    return {
      version: found.version ?? undefined,
      current: holds(folder, join(SOURCE, FOLDER)),
      lasting: found.source === join(STORE, FOLDER),
      enabled: await isEnabled(),
      error: others.length > 0 ? `it is installed ${others.length + 1} times` : undefined,
    };
  },

  // `plugin update` leaves the old copy of a local folder.
  installSteps: async () => [
    ...setAsideSteps(settings()),
    ...(await uninstall()),
    command('grok', 'plugin', 'install', join(STORE, FOLDER), '--trust'),
    enable(),
  ],

  async removeSteps() {
    const steps = await uninstall();
    return [...(steps.length > 0 ? [enable(), ...steps] : []), ...putBackSteps(settings()), ...inboxDeletions('grok')];
  },

  diagnose: diagnoseNode,
};
