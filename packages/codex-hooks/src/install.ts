import { join } from 'node:path';
import {
  ask,
  askJson,
  command,
  deletions,
  homeOf,
  type Installer,
  isSame,
  isThere,
  readText,
  SOURCE,
  STORE,
  type Step,
  stateDeletions,
} from '@dirigo/installer';
import * as z from 'zod/mini';
import { askCodex } from './app-server.ts';

export const ID = 'dirigo@dirigo';

const Entry = z.object({
  version: z.nullish(z.string()),
  enabled: z.boolean(),
  marketplaceSource: z.nullish(z.object({ source: z.string() })),
});
const Plugins = z.object({ installed: z.array(Entry) });
const Table = z.nullish(z.record(z.string(), z.unknown()));
const Config = z.object({
  config: z.object({
    marketplaces: z.nullish(z.object({ dirigo: z.optional(z.object({ source: z.string() })) })),
    plugins: Table,
    hooks: z.nullish(z.object({ state: Table })),
  }),
});

const home = () => homeOf('CODEX_HOME', '.codex');
const cache = () => join(home(), 'plugins/cache/dirigo');

/** `plugin marketplace list` fails as a whole once any marketplace's folder is gone, so the settings are asked. */
async function settings(): Promise<z.infer<typeof Config>['config']> {
  if (!readText(join(home(), 'config.toml')).includes('dirigo')) return {};
  return (await askCodex('config/read', {}, Config)).config;
}

export async function isOn(feature: string): Promise<boolean> {
  return !new RegExp(`^${feature} .* false$`, 'm').test(await ask(['codex', 'features', 'list']));
}

/** `plugin remove` leaves a record of trust for each hook. */
function forgetTrust(keys: string[]): Step[] {
  const edits = keys
    .filter((key) => key.startsWith(`${ID}:`))
    .map((key) => ({ keyPath: `hooks.state.${JSON.stringify(key)}`, value: null, mergeStrategy: 'replace' }));
  const run = () => askCodex('config/batchWrite', { edits }, z.unknown());
  return edits.length > 0 ? [{ text: "have Codex forget that it trusted Dirigo's hooks", run }] : [];
}

export const installer: Installer = {
  removesByCommand: true,

  trace: () => (isThere(join(cache(), 'dirigo')) ? cache() : undefined),

  async plugin() {
    const list = ['codex', 'plugin', 'list', '--marketplace', 'dirigo', '--json'];
    try {
      const [found] = (await askJson(list, Plugins)).installed;
      if (!found) return undefined;
      return {
        version: found.version ?? undefined,
        current: isSame(join(cache(), 'dirigo', `${found.version}`), join(SOURCE, 'marketplace/codex')),
        bySetup: found.marketplaceSource?.source === STORE,
        enabled: found.enabled,
      };
    } catch (error) {
      const lost = /^- (`dirigo` at .*)/m.exec((error as Error).message)?.[1];
      if (!lost) throw error;
      return { current: false, bySetup: false, enabled: true, error: lost };
    }
  },

  // Trust goes by content, so it outlasts these steps when the files are the same.
  async installSteps() {
    if (!(await isOn('plugins'))) throw new Error('Plugins are turned off. Run `codex features enable plugins` first.');
    const from = (await settings()).marketplaces?.dirigo?.source;
    return [
      ...(from && from !== STORE ? [command('codex', 'plugin', 'marketplace', 'remove', 'dirigo')] : []),
      ...(from === STORE ? [] : [command('codex', 'plugin', 'marketplace', 'add', STORE)]),
      command('codex', 'plugin', 'add', ID),
    ];
  },

  async removeSteps() {
    const { plugins, marketplaces, hooks } = await settings();
    return [
      ...(plugins?.[ID] ? [command('codex', 'plugin', 'remove', ID)] : []),
      ...(marketplaces?.dirigo ? [command('codex', 'plugin', 'marketplace', 'remove', 'dirigo')] : []),
      ...forgetTrust(Object.keys(hooks?.state ?? {})),
      ...deletions(cache(), join(home(), 'plugins/data/dirigo-dirigo')),
      ...stateDeletions('codex'),
    ];
  },
};
