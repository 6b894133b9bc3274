import { join } from 'node:path';
import {
  addByHand,
  askJson,
  command,
  deletions,
  holds,
  homeOf,
  type Installer,
  isReadOnly,
  isSamePath,
  readText,
  remark,
  SOURCE,
  STORE,
  type Step,
  stateDeletions,
  word,
} from '@dirigo/installer';
import * as z from 'zod/mini';

const ID = 'dirigo@dirigo';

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
export function settingsIn(file: string): z.infer<typeof Settings> | undefined {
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
  if (isSamePath(declared?.extraKnownMarketplaces.dirigo.source.path, STORE)) return;
  throw addByHand(userSettings(), [
    `"extraKnownMarketplaces": ${JSON.stringify({ dirigo: { source: { source: 'directory', path: STORE } } })},`,
    `"enabledPlugins": ${JSON.stringify({ [ID]: true })}`,
  ]);
}

const leftInSettings = (): Step[] =>
  isReadOnly(userSettings()) && readText(userSettings()).includes(ID)
    ? [remark(`${word(userSettings())} is read-only. Take out the entries that name dirigo by hand.`)]
    : [];

export const installer: Installer = {
  removesByCommand: true,

  trace() {
    const registry = join(home(), 'plugins/installed_plugins.json');
    return readText(registry).includes(ID) ? registry : undefined;
  },

  async plugin() {
    // Claude Code would call the plugin disabled, and then fail half way through installing it again.
    if (!settingsIn(userSettings())) throw new Error(`${word(userSettings())} is not valid, so Claude Code skips it.`);
    const all = (await askJson(['claude', 'plugin', 'list', '--json'], Plugins)).filter(({ id }) => id === ID);
    const found = all.find(({ scope }) => scope === 'user') ?? all[0];
    if (!found) return undefined;
    // Newer versions run a local plugin from its own folder, and older ones run their copy.
    const folder = found.readFromFolder ?? found.installPath;
    return {
      version: found.version,
      current: folder !== undefined && holds(folder, join(SOURCE, 'marketplace/claude')),
      bySetup: found.scope === 'user' && isSamePath((await marketplace())?.path, STORE),
      enabled: found.enabled,
      error: found.errors?.[0],
    };
  },

  // `plugin update` does nothing while the version is the same.
  async installSteps() {
    requireDeclaredIfReadOnly();
    return [
      ...(await unregister()),
      command('claude', 'plugin', 'marketplace', 'add', STORE),
      command('claude', 'plugin', 'install', ID),
    ];
  },

  // Claude Code would keep its copy for days. The first release also installed `dirigo-lean`.
  removeSteps: async () => [
    ...(await unregister()),
    ...leftInSettings(),
    ...deletions(cache(), ...['dirigo', 'dirigo-lean'].map((name) => join(home(), `plugins/data/${name}-dirigo`))),
    // The first release left the host's name out of these file names.
    ...stateDeletions('claude', (name, host) => /^dirigo-claude-module\.\d+$/.test(name.replace(`.${host}.`, '.'))),
  ],
};
