import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  askJson,
  command,
  declareByHand,
  homeOf,
  PLUGIN_ID as ID,
  installerOf,
  isDeclared,
  isReadOnly,
  type Listing,
  listingIn,
  marketplaceOf,
  newestOf,
  parseJsonc as parse,
  pathsIn,
  readText,
  remark,
  STORE,
  type Step,
  settingIn,
  settingsFile,
  takeOutByHand,
  word,
} from '@dirigo/installer';
import * as z from 'zod/mini';
import * as cli from './cli.ts';

const FOLDER = 'marketplace/copilot';
const COPIES = 'installed-plugins/dirigo';
const EXTENSION_FOLDER = 'extensions/dirigo';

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

export const home = () => homeOf('COPILOT_HOME', '.copilot');
export const userSettings = () => join(home(), 'settings.json');
const commands = marketplaceOf('copilot', {
  remove: command('copilot', 'plugin', 'marketplace', 'remove', 'dirigo', '--force'),
});

/** Copilot's commands rewrite this file without its comments. */
const backup = () => settingsFile(userSettings(), parse, { entryInstalls: true });

/** Copilot's commands replace a file that they cannot parse, so none may run on one. */
function settings(): Listing {
  const found = listingIn(userSettings(), parse);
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

/** Removing a marketplace can leave its plugin listed as enabled. */
function unlist(): Step {
  const { text, run } = command('copilot', 'config', '--rm', `enabledPlugins.${ID}`);
  return { text, run: () => (listingIn(userSettings(), parse)?.enabled === undefined ? undefined : run()) };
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
    ...commands.removeSteps(now),
    ...(canPutBack ? [] : [unlist()]),
    ...backup().putBackSteps(true),
  ];
}

/** In Copilot's sandbox a hook cannot reach the terminal. An extension can, but it costs a process for each tab. */
const extensionFile = () => join(home(), EXTENSION_FOLDER, 'extension.mjs');
const EXTENSION = `import ${JSON.stringify(pathToFileURL(join(STORE, FOLDER, 'extension.mjs')).href)};\n`;

/** A flag or a policy can turn the sandbox on too. A hook that has run in it leaves this file. */
const usesSandbox = () =>
  settingIn(userSettings(), 'sandbox.enabled') === true ||
  existsSync(join(home(), 'plugin-data/dirigo/dirigo/sandboxed'));

export const lacksExtension = () => usesSandbox() && readText(extensionFile()) !== EXTENSION;

function extensionSteps(): Step[] {
  function run(): void {
    mkdirSync(join(home(), EXTENSION_FOLDER), { recursive: true });
    writeFileSync(extensionFile(), EXTENSION);
  }
  return lacksExtension() ? [{ text: `write ${word(extensionFile())}, for sandboxed sessions`, run }] : [];
}

export const installer = installerOf(cli, {
  home,
  trace: { path: 'settings.json', text: `"${ID}"` },
  leftovers: [COPIES, EXTENSION_FOLDER, 'plugin-data/dirigo'],
  follower: {},
  uninstall: removeFromSettings,

  async find() {
    const { marketplace, enabled } = settings();
    const all = await askJson(['copilot', 'plugin', 'list', '--json'], Plugins);
    const found = all.find(({ name, marketplace }) => `${name}@${marketplace}` === ID);
    if (!found) {
      await requireAccepted();
      // Copilot says nothing of a plugin whose folder is gone.
      return marketplace?.path && enabled ? { error: `${word(marketplace.path)} no longer holds it.` } : undefined;
    }
    const from = found.installedFrom;
    const folder = from ? join(from, FOLDER) : join(home(), COPIES, 'dirigo');
    return { ...found, folder, from, needsSetup: lacksExtension() };
  },

  install() {
    // Copilot runs the plugin from the store, so an update of the store is all that this needs.
    if (isDeclared(settings())) return [...extensionSteps(), remark('Start Copilot again to load the new plugin.')];
    if (isReadOnly(userSettings())) throw declareByHand(userSettings());
    return [...backup().setAsideSteps(), ...commands.installSteps(settings()), ...extensionSteps()];
  },
});
