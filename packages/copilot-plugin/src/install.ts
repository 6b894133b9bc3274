import { join } from 'node:path';
import {
  addByHand,
  askJson,
  command,
  deletions,
  homeOf,
  type Installer,
  isReadOnly,
  isSame,
  isSamePath,
  readText,
  remark,
  SOURCE,
  STORE,
  type Step,
  settingsFile,
  stateDeletions,
  word,
} from '@dirigo/installer';
import stripJsonComments from 'strip-json-comments';
import * as z from 'zod/mini';

const ID = 'dirigo@dirigo';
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

const parse = (text: string) => JSON.parse(stripJsonComments(text, { trailingCommas: true }));
/** Copilot's commands rewrite this file without its comments. */
const backup = () => settingsFile(userSettings(), parse, { entryInstalls: true });

export function settingsIn(file: string): Settings | undefined {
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

const unregister = ({ extraKnownMarketplaces }: Settings): Step[] =>
  extraKnownMarketplaces?.dirigo ? [command('copilot', 'plugin', 'marketplace', 'remove', 'dirigo', '--force')] : [];

const isListed = () => settingsIn(userSettings())?.enabledPlugins?.[ID] !== undefined;

/** Removing a marketplace can leave its plugin listed as enabled. */
function unlist(): Step {
  const { text, run } = command('copilot', 'config', '--rm', `enabledPlugins.${ID}`);
  return { text, run: () => (isListed() ? run() : undefined) };
}

function removeFromSettings(): Step[] {
  if (!readText(userSettings()).includes('dirigo')) return backup().putBackSteps(false);
  const now = settings();
  if (!backup().hasEntry()) return backup().putBackSteps(false);
  if (isReadOnly(userSettings())) {
    return [remark(`${word(userSettings())} is read-only. Take out the entries that name dirigo by hand.`)];
  }
  const canPutBack = backup().putBackSteps(false).length > 0;
  return [
    ...backup().setAsideSteps(),
    ...unregister(now),
    ...(canPutBack ? [] : [unlist()]),
    ...backup().putBackSteps(true),
  ];
}

export const installer: Installer = {
  removesByCommand: true,

  trace: () => (isListed() ? userSettings() : undefined),

  async plugin() {
    const { extraKnownMarketplaces, enabledPlugins } = settings();
    const all = await askJson(['copilot', 'plugin', 'list', '--json'], Plugins);
    const found = all.find(({ name, marketplace }) => `${name}@${marketplace}` === ID);
    const from = extraKnownMarketplaces?.dirigo?.source.path;
    if (!found) {
      // Copilot says nothing of a plugin whose folder is gone.
      const error = from && enabledPlugins?.[ID] && `${word(from)} no longer holds it.`;
      return error ? { current: false, bySetup: false, enabled: true, error } : undefined;
    }
    const folder = found.installedFrom ? join(found.installedFrom, FOLDER) : join(copies(), 'dirigo');
    return {
      version: found.version ?? undefined,
      current: isSame(folder, join(SOURCE, FOLDER)),
      bySetup: isSamePath(found.installedFrom, STORE),
      enabled: found.enabled,
    };
  },

  async installSteps() {
    const now = settings();
    const isRegistered = isSamePath(now.extraKnownMarketplaces?.dirigo?.source.path, STORE);
    // Copilot runs the plugin from the store, so an update of the store is all that this needs.
    if (isRegistered && now.enabledPlugins?.[ID]) return [remark('Start Copilot again to load the new plugin.')];
    if (isReadOnly(userSettings())) {
      throw addByHand(userSettings(), [
        `"extraKnownMarketplaces": ${JSON.stringify({ dirigo: { source: { source: 'directory', path: STORE } } })},`,
        `"enabledPlugins": ${JSON.stringify({ [ID]: true })}`,
      ]);
    }
    return [
      ...backup().setAsideSteps(),
      ...(isRegistered ? [] : [...unregister(now), command('copilot', 'plugin', 'marketplace', 'add', STORE)]),
      command('copilot', 'plugin', 'install', ID),
    ];
  },

  removeSteps: async () => [
    ...removeFromSettings(),
    ...deletions(copies(), join(home(), 'plugin-data/dirigo')),
    ...stateDeletions('copilot'),
  ],
};
