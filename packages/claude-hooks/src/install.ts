import { join } from 'node:path';
import {
  askJson,
  command,
  declareByHand,
  holds,
  homeOf,
  PLUGIN_ID as ID,
  installerOf,
  isReadOnly,
  isSamePath,
  pluginFolder,
  readText,
  SOURCE,
  STORE,
  type Step,
  takeOutByHand,
  word,
} from '@dirigo/installer';
import * as z from 'zod/mini';

/** The first release installed this plugin too. The marketplace no longer has it, so Claude Code would report an error. */
const LEAN = 'dirigo-lean';

const Plugins = z.array(
  z.object({
    id: z.string(),
    version: z.optional(z.string()),
    scope: z.optional(z.string()),
    enabled: z.boolean(),
    installPath: z.optional(z.string()),
    readFromFolder: z.optional(z.string()),
    errors: z.optional(z.array(z.string())),
  }),
);
const Marketplaces = z.array(z.object({ name: z.string(), path: z.optional(z.string()) }));
const Settings = z.object({
  disableAllHooks: z.optional(z.boolean()),
  allowManagedHooksOnly: z.optional(z.boolean()),
});
const Declaration = z.object({
  enabledPlugins: z.object({ [ID]: z.literal(true) }),
  extraKnownMarketplaces: z.object({ dirigo: z.object({ source: z.object({ path: z.string() }) }) }),
});

const home = () => homeOf('CLAUDE_CONFIG_DIR', '.claude');
export const userSettings = () => join(home(), 'settings.json');
const cache = () => join(home(), 'plugins/cache/dirigo');

const marketplace = async () =>
  (await askJson(['claude', 'plugin', 'marketplace', 'list', '--json'], Marketplaces)).find(
    ({ name }) => name === 'dirigo',
  );

/** This uninstalls the plugins too. `plugin uninstall` would record permanently that the user declined it. */
const unregister = async (): Promise<Step[]> =>
  (await marketplace()) ? [command('claude', 'plugin', 'marketplace', 'remove', 'dirigo')] : [];

/** Claude Code skips a settings file that it cannot parse. */
function settingsIn(file: string): z.infer<typeof Settings> | undefined {
  try {
    return z.parse(Settings, JSON.parse(readText(file).trim() || '{}'));
  } catch {
    return undefined;
  }
}

/** Claude Code needs no write to read-only settings that declare the plugin already. */
function requireDeclaredIfReadOnly(): void {
  if (!isReadOnly(userSettings())) return;
  const declared = z.safeParse(Declaration, JSON.parse(readText(userSettings()).trim() || '{}')).data;
  if (!isSamePath(declared?.extraKnownMarketplaces.dirigo.source.path, STORE)) throw declareByHand(userSettings());
}

const leftInSettings = (): Step[] =>
  isReadOnly(userSettings()) && readText(userSettings()).includes(ID) ? [takeOutByHand(userSettings())] : [];

export const installer = installerOf({
  trace: { path: () => join(home(), 'plugins/installed_plugins.json'), text: ID },
  uninstall: async () => [...(await unregister()), ...leftInSettings()],
  // Claude Code would keep its copy for days.
  leftovers: () => [cache(), ...['dirigo', LEAN].map((name) => join(home(), `plugins/data/${name}-dirigo`))],
  follower: { source: 'claude', owns: /^dirigo-claude-module\.(.+\.)?\d+$/ },
  missesRemovedHooks: true,

  async plugin() {
    // Claude Code would call the plugin disabled, and then fail half way through installing it again.
    if (!settingsIn(userSettings())) throw new Error(`${word(userSettings())} is not valid, so Claude Code skips it.`);
    const plugins = await askJson(['claude', 'plugin', 'list', '--json'], Plugins);
    const all = plugins.filter(({ id }) => id === ID);
    const hasLean = plugins.some(({ id }) => id === `${LEAN}@dirigo`);
    const found = all.find(({ scope }) => scope === 'user') ?? all[0];
    if (!found) return undefined;
    // Newer versions run a local plugin from its own folder, and older ones run their copy.
    const folder = found.readFromFolder ?? found.installPath;
    return {
      version: found.version,
      current: folder !== undefined && holds(folder, pluginFolder(SOURCE, 'claude')),
      bySetup: found.scope === 'user' && !hasLean && isSamePath((await marketplace())?.path, STORE),
      enabled: found.enabled,
      error: found.errors?.[0],
    };
  },

  // `plugin update` does nothing while the version is the same.
  async install() {
    requireDeclaredIfReadOnly();
    return [
      ...(await unregister()),
      command('claude', 'plugin', 'marketplace', 'add', STORE),
      command('claude', 'plugin', 'install', ID),
    ];
  },
});
