import { join } from 'node:path';
import {
  askJson,
  declareByHand,
  homeOf,
  PLUGIN_ID as ID,
  installerOf,
  isDeclared,
  isReadOnly,
  listingIn,
  marketplaceOf,
  readText,
  takeOutByHand,
  word,
} from '@dirigo/installer';
import * as z from 'zod/mini';
import * as cli from './cli.ts';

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

const home = () => homeOf('CLAUDE_CONFIG_DIR', '.claude');
export const userSettings = () => join(home(), 'settings.json');
const declared = () => listingIn(userSettings(), JSON.parse);

const commands = marketplaceOf('claude');
const marketplace = async () =>
  (await askJson(['claude', 'plugin', 'marketplace', 'list', '--json'], Marketplaces)).find(
    ({ name }) => name === 'dirigo',
  );
/** This uninstalls the plugins too. `plugin uninstall` would record permanently that the user declined it. */
const unregister = async () => commands.removeSteps({ marketplace: await marketplace() });

export const installer = installerOf(cli, {
  home,
  trace: { path: 'plugins/installed_plugins.json', text: ID },
  // Claude Code would keep its copy for days.
  leftovers: ['plugins/cache/dirigo', 'plugins/data/dirigo-dirigo', `plugins/data/${LEAN}-dirigo`],
  addsFiles: true,
  follower: { owns: /^dirigo-claude-module\.(.+\.)?\d+$/ },
  missesRemovedHooks: true,

  async find() {
    // Claude Code would call the plugin disabled, and then fail half way through installing it again.
    if (!declared()) throw new Error(`${word(userSettings())} is not valid, so Claude Code skips it.`);
    const plugins = await askJson(['claude', 'plugin', 'list', '--json'], Plugins);
    const all = plugins.filter(({ id }) => id === ID);
    const found = all.find(({ scope }) => scope === 'user') ?? all[0];
    if (!found) return undefined;
    return {
      ...found,
      // Newer versions run a local plugin from its own folder, and older ones run their copy.
      folder: found.readFromFolder ?? found.installPath,
      from: (await marketplace())?.path,
      needsSetup: found.scope !== 'user' || plugins.some(({ id }) => id === `${LEAN}@dirigo`),
      error: found.errors?.[0],
    };
  },

  async install() {
    // Claude Code needs no write to read-only settings that declare the plugin already.
    if (isReadOnly(userSettings()) && !isDeclared(declared() ?? {})) throw declareByHand(userSettings());
    // `plugin update` does nothing while the version is the same.
    return [...(await unregister()), ...commands.installSteps({})];
  },

  async uninstall() {
    const isLeft = isReadOnly(userSettings()) && readText(userSettings()).includes(ID);
    return [...(await unregister()), ...(isLeft ? [takeOutByHand(userSettings())] : [])];
  },
});
