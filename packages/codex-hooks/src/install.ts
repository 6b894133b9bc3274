import { join } from 'node:path';
import {
  addByHand,
  ask,
  askJson,
  command,
  commandInStore,
  homeOf,
  PLUGIN_ID as ID,
  installerOf,
  isDeclared,
  isReadOnly,
  marketplaceOf,
  readText,
  STORE,
  type Step,
  takeOutByHand,
} from '@dirigo/installer';
import * as z from 'zod/mini';
import { askCodex } from './app-server.ts';
import * as cli from './cli.ts';

const CACHE = 'plugins/cache/dirigo';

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

const install = command('codex', 'plugin', 'add', ID);
const commands = marketplaceOf('codex', {
  add: commandInStore('codex', 'plugin', 'marketplace', 'add', './'),
  install,
});

/** `plugin marketplace list` fails as a whole once any marketplace's folder is gone, so this reads the settings. */
async function settings() {
  const isNamed = readText(settingsPath()).includes('dirigo');
  const { marketplaces, plugins, hooks } = isNamed ? (await askCodex('config/read', {}, Config)).config : {};
  return {
    marketplace: marketplaces?.dirigo && { path: marketplaces.dirigo.source },
    enabled: plugins?.[ID] ? Object(plugins[ID]).enabled === true : undefined,
    trusted: Object.keys(hooks?.state ?? {}),
  };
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

/** With read-only settings, `plugin add` copies the plugin and then fails to write what they already say. */
async function readOnlySteps(): Promise<Step[]> {
  if (!isDeclared(await settings())) {
    const marketplace = ['[marketplaces.dirigo]', 'source_type = "local"', `source = ${JSON.stringify(STORE)}`];
    throw addByHand(settingsPath(), [...marketplace, `[plugins."${ID}"]`, 'enabled = true']);
  }
  async function run(): Promise<void> {
    try {
      await install.run();
    } catch (error) {
      if (!(await installer.plugin())?.current) throw error;
    }
  }
  return [{ ...install, run }];
}

export const installer = installerOf(cli, {
  home,
  trace: { path: `${CACHE}/dirigo` },
  leftovers: [CACHE, 'plugins/data/dirigo-dirigo'],
  follower: {},
  missesRemovedHooks: true,

  async find() {
    const list = ['codex', 'plugin', 'list', '--marketplace', 'dirigo', '--json'];
    try {
      const [found] = (await askJson(list, Plugins)).installed;
      const folder = join(home(), CACHE, `dirigo/${found?.version}`);
      return found && { ...found, folder, from: found.marketplaceSource?.source };
    } catch (error) {
      const lost = /^- (`dirigo` at .*)/m.exec((error as Error).message)?.[1];
      if (!lost) throw error;
      return { error: lost };
    }
  },

  // Codex trusts hooks by their content, so it does not ask again if the files are the same.
  async install() {
    if (!(await isOn('plugins'))) throw new Error('Plugins are turned off. Run `codex features enable plugins` first.');
    return isReadOnly(settingsPath()) ? readOnlySteps() : commands.installSteps(await settings());
  },

  async uninstall() {
    const now = await settings();
    const steps = [
      ...(now.enabled === undefined ? [] : [command('codex', 'plugin', 'remove', ID)]),
      ...commands.removeSteps(now),
      ...forgetTrust(now.trusted),
    ];
    return steps.length > 0 && isReadOnly(settingsPath()) ? [takeOutByHand(settingsPath())] : steps;
  },
});
