import { join } from 'node:path';
import {
  addByHand,
  ask,
  askJson,
  brokenPlugin,
  command,
  commandInStore,
  homeOf,
  PLUGIN_ID as ID,
  installerOf,
  isReadOnly,
  isSame,
  isSamePath,
  pluginFolder,
  readText,
  SOURCE,
  STORE,
  type Step,
  takeOutByHand,
} from '@dirigo/installer';
import * as z from 'zod/mini';
import manifest from '../package.json' with { type: 'json' };
import { askCodex } from './app-server.ts';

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
export const settingsPath = () => join(home(), 'config.toml');
const cache = () => join(home(), 'plugins/cache/dirigo');

/** `plugin marketplace list` fails as a whole once any marketplace's folder is gone, so this reads the settings. */
async function settings(): Promise<z.infer<typeof Config>['config']> {
  if (!readText(settingsPath()).includes('dirigo')) return {};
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

const isCached = (version: string) => isSame(join(cache(), 'dirigo', version), pluginFolder(SOURCE, 'codex'));

/** With read-only settings, `plugin add` copies the plugin and then fails to write what they already say. */
async function readOnlySteps(): Promise<Step[]> {
  const { marketplaces, plugins } = await settings();
  const isEnabled = z.safeParse(z.object({ enabled: z.literal(true) }), plugins?.[ID]).success;
  if (!isEnabled || !isSamePath(marketplaces?.dirigo?.source, STORE)) {
    const marketplace = ['[marketplaces.dirigo]', 'source_type = "local"', `source = ${JSON.stringify(STORE)}`];
    throw addByHand(settingsPath(), [...marketplace, `[plugins."${ID}"]`, 'enabled = true']);
  }
  const add = command('codex', 'plugin', 'add', ID);
  async function run(): Promise<void> {
    try {
      await add.run();
    } catch (error) {
      if (!isCached(manifest.version)) throw error;
    }
  }
  return [{ ...add, run }];
}

async function unregister(): Promise<Step[]> {
  const { plugins, marketplaces, hooks } = await settings();
  const steps = [
    ...(plugins?.[ID] ? [command('codex', 'plugin', 'remove', ID)] : []),
    ...(marketplaces?.dirigo ? [command('codex', 'plugin', 'marketplace', 'remove', 'dirigo')] : []),
    ...forgetTrust(Object.keys(hooks?.state ?? {})),
  ];
  return steps.length > 0 && isReadOnly(settingsPath()) ? [takeOutByHand(settingsPath())] : steps;
}

export const installer = installerOf({
  trace: { path: () => join(cache(), 'dirigo') },
  uninstall: unregister,
  leftovers: () => [cache(), join(home(), 'plugins/data/dirigo-dirigo')],
  follower: { source: 'codex' },
  missesRemovedHooks: true,

  async plugin() {
    const list = ['codex', 'plugin', 'list', '--marketplace', 'dirigo', '--json'];
    try {
      const [found] = (await askJson(list, Plugins)).installed;
      if (!found) return undefined;
      return {
        version: found.version ?? undefined,
        current: isCached(`${found.version}`),
        bySetup: isSamePath(found.marketplaceSource?.source, STORE),
        enabled: found.enabled,
      };
    } catch (error) {
      const lost = /^- (`dirigo` at .*)/m.exec((error as Error).message)?.[1];
      if (!lost) throw error;
      return brokenPlugin(lost);
    }
  },

  // Codex trusts hooks by their content, so it does not ask again if the files are the same.
  async install() {
    if (!(await isOn('plugins'))) throw new Error('Plugins are turned off. Run `codex features enable plugins` first.');
    if (isReadOnly(settingsPath())) return readOnlySteps();
    const from = (await settings()).marketplaces?.dirigo?.source;
    const isListed = isSamePath(from, STORE);
    return [
      ...(from && !isListed ? [command('codex', 'plugin', 'marketplace', 'remove', 'dirigo')] : []),
      ...(isListed ? [] : [commandInStore('codex', 'plugin', 'marketplace', 'add', './')]),
      command('codex', 'plugin', 'add', ID),
    ];
  },
});
