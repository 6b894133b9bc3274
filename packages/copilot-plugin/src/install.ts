import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  askJson,
  brokenPlugin,
  command,
  declareByHand,
  homeOf,
  PLUGIN_ID as ID,
  installerOf,
  isReadOnly,
  isSame,
  isSamePath,
  newestOf,
  parseJsonc as parse,
  pathsIn,
  readText,
  remark,
  SOURCE,
  STORE,
  type Step,
  settingIn,
  settingsFile,
  takeOutByHand,
  word,
} from '@dirigo/installer';
import * as z from 'zod/mini';

const FOLDER = 'marketplace/copilot';

const Plugins = z.array(
  z.object({
    name: z.string(),
    marketplace: z.string(),
    version: z.nullish(z.string()),
    enabled: z.boolean(),
    /** The marketplace's folder, if it is a local one. Copilot then runs the plugin from there. */
    installedFrom: z.nullish(z.string()),
  }),
);
const Marketplace = z.object({ source: z.object({ path: z.optional(z.string()) }) });
const Settings = z.object({
  disableAllHooks: z.optional(z.boolean()),
  extraKnownMarketplaces: z.optional(z.object({ dirigo: z.optional(Marketplace) })),
  enabledPlugins: z.optional(z.object({ [ID]: z.optional(z.boolean()) })),
});
type Settings = z.infer<typeof Settings>;

export const home = () => homeOf('COPILOT_HOME', '.copilot');
export const userSettings = () => join(home(), 'settings.json');
const copies = () => join(home(), 'installed-plugins/dirigo');

/** Copilot's commands rewrite this file without its comments. */
const backup = () => settingsFile(userSettings(), parse, { entryInstalls: true });

function settingsIn(file: string): Settings | undefined {
  try {
    return z.parse(Settings, parse(readText(file).trim() || '{}'));
  } catch {
    return undefined;
  }
}

/** Copilot's commands replace a file that they cannot parse, so none may run on one. */
function settings(): Settings {
  const found = settingsIn(userSettings());
  if (!found) throw new Error(`${word(userSettings())} is not valid, and Copilot would overwrite it. Fix it first.`);
  return found;
}

/** For one value that it rejects, Copilot ignores the whole file, the plugin's entry too. Only its log names the value. */
async function requireAccepted(): Promise<void> {
  if (!readText(userSettings()).includes(':')) return;
  const loaded = await askJson(['copilot', 'config', '--list', '--json'], z.record(z.string(), z.unknown()));
  const log = Object.keys(loaded).length === 0 && newestOf(pathsIn(join(home(), 'logs')));
  const why = log && /Settings config error: (.*)/.exec(readText(log))?.[1];
  if (why)
    throw new Error(
      `Copilot ignores all of ${word(userSettings())}, because it rejects a value. Fix it first.\n${why}`,
    );
}

const unregister = ({ extraKnownMarketplaces }: Settings): Step[] =>
  extraKnownMarketplaces?.dirigo ? [command('copilot', 'plugin', 'marketplace', 'remove', 'dirigo', '--force')] : [];

const isListed = () => settingsIn(userSettings())?.enabledPlugins?.[ID] !== undefined;

/** Removing a marketplace can leave its plugin listed as enabled. */
function unlist(): Step {
  const { text, run } = command('copilot', 'config', '--rm', `enabledPlugins.${ID}`);
  return { text, run: () => (isListed() ? run() : undefined) };
}

async function removeFromSettings(): Promise<Step[]> {
  if (!readText(userSettings()).includes('dirigo')) return backup().putBackSteps(false);
  const now = settings();
  if (!backup().hasEntry()) return backup().putBackSteps(false);
  if (isReadOnly(userSettings())) return [takeOutByHand(userSettings())];
  await requireAccepted();
  const canPutBack = backup().putBackSteps(false).length > 0;
  return [
    ...backup().setAsideSteps(),
    ...unregister(now),
    ...(canPutBack ? [] : [unlist()]),
    ...backup().putBackSteps(true),
  ];
}

/** In Copilot's sandbox a hook cannot reach the terminal. An extension can, but it costs a process for each tab. */
const extensionFolder = () => join(home(), 'extensions/dirigo');
const extensionFile = () => join(extensionFolder(), 'extension.mjs');
const EXTENSION = `import ${JSON.stringify(pathToFileURL(join(STORE, FOLDER, 'extension.mjs')).href)};\n`;

/** A flag or a policy can turn the sandbox on too. A hook that has run in it leaves this file. */
const usesSandbox = () =>
  settingIn(userSettings(), 'sandbox.enabled') === true ||
  existsSync(join(home(), 'plugin-data/dirigo/dirigo/sandboxed'));

export const lacksExtension = () => usesSandbox() && readText(extensionFile()) !== EXTENSION;

function extensionSteps(): Step[] {
  function run(): void {
    mkdirSync(extensionFolder(), { recursive: true });
    writeFileSync(extensionFile(), EXTENSION);
  }
  return lacksExtension() ? [{ text: `write ${word(extensionFile())}, for sandboxed sessions`, run }] : [];
}

export const installer = installerOf({
  trace: { path: userSettings, text: `"${ID}"` },
  uninstall: removeFromSettings,
  leftovers: () => [copies(), extensionFolder(), join(home(), 'plugin-data/dirigo')],
  follower: { source: 'copilot' },

  async plugin() {
    const { extraKnownMarketplaces, enabledPlugins } = settings();
    const all = await askJson(['copilot', 'plugin', 'list', '--json'], Plugins);
    const found = all.find(({ name, marketplace }) => `${name}@${marketplace}` === ID);
    const from = extraKnownMarketplaces?.dirigo?.source.path;
    if (!found) {
      await requireAccepted();
      // Copilot says nothing of a plugin whose folder is gone.
      return from && enabledPlugins?.[ID] ? brokenPlugin(`${word(from)} no longer holds it.`) : undefined;
    }
    const folder = found.installedFrom ? join(found.installedFrom, FOLDER) : join(copies(), 'dirigo');
    return {
      version: found.version ?? undefined,
      current: isSame(folder, join(SOURCE, FOLDER)),
      bySetup: isSamePath(found.installedFrom, STORE) && !lacksExtension(),
      enabled: found.enabled,
    };
  },

  install() {
    const now = settings();
    const isRegistered = isSamePath(now.extraKnownMarketplaces?.dirigo?.source.path, STORE);
    // Copilot runs the plugin from the store, so an update of the store is all that this needs.
    if (isRegistered && now.enabledPlugins?.[ID])
      return [...extensionSteps(), remark('Start Copilot again to load the new plugin.')];
    if (isReadOnly(userSettings())) throw declareByHand(userSettings());
    return [
      ...backup().setAsideSteps(),
      ...(isRegistered ? [] : [...unregister(now), command('copilot', 'plugin', 'marketplace', 'add', STORE)]),
      command('copilot', 'plugin', 'install', ID),
      ...extensionSteps(),
    ];
  },
});
