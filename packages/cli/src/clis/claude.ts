import { join } from 'node:path';
import * as z from 'zod/mini';
import { cure, type Finding, fault, note } from '../diagnosis/finding.ts';
import { diagnoseNode } from '../diagnosis/node.ts';
import { holds, readText } from '../install/files.ts';
import { homeOf, word } from '../install/paths.ts';
import { askJson, isOlder } from '../install/programs.ts';
import { command, deletions, type Step } from '../install/step.ts';
import { dirigo, SOURCE, STORE } from '../install/store.ts';
import type { Cli } from './cli.ts';
import { hookFileDeletions, inboxDeletions } from './follower.ts';

const ID = 'dirigo@dirigo';
const LEAN = 'dirigo-lean@dirigo';
/** Before this version the command hooks may do the work, and they need Node. */
const LOADS_MODULES = '2.1.358';
const MANAGED = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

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
  enabledPlugins: z.optional(z.record(z.string(), z.unknown())),
});

const home = () => homeOf('CLAUDE_CONFIG_DIR', '.claude');
const userSettings = () => join(home(), 'settings.json');
const projectSettings = () =>
  ['settings.local.json', 'settings.json'].map((name) => join(process.cwd(), '.claude', name));
const cache = () => join(home(), 'plugins/cache/dirigo');

const marketplace = async () =>
  (await askJson(['claude', 'plugin', 'marketplace', 'list', '--json'], Marketplaces)).find(
    ({ name }) => name === 'dirigo',
  );

/** This uninstalls the plugins too. `plugin uninstall` would note for good that the user declined it. */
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

/** No command reports these settings. The first file that sets one decides. */
function diagnoseHooks(): Finding[] {
  const managed = join(MANAGED, 'managed-settings.json');
  const off = (key: string, file: string) => [
    fault('hooks-disabled', 'Hooks are turned off.', cure(`Take "${key}" out of ${word(file)}.`)),
  ];
  if (settingsIn(managed)?.allowManagedHooksOnly) return off('allowManagedHooksOnly', managed);
  const file = [managed, ...projectSettings(), userSettings()].find(
    (path) => settingsIn(path)?.disableAllHooks !== undefined,
  );
  return file && settingsIn(file)?.disableAllHooks ? off('disableAllHooks', file) : [];
}

/** Plugins load in the order in which these files first name them, and dirigo-lean acts only on a later one. */
function isLeanFirst(...files: string[]): boolean {
  const plugins = Object.assign({}, ...files.map((file) => settingsIn(file)?.enabledPlugins));
  return Object.keys(plugins).find((id) => plugins[id] && (id === LEAN || id === ID)) === LEAN;
}

function diagnoseLean(): Finding[] {
  if (isLeanFirst(userSettings(), ...projectSettings().reverse())) return [];
  const text = 'dirigo-lean is missing, disabled or installed after dirigo, so turns take slightly longer.';
  return [note('no-lean', text, cure('Run:', `${dirigo()} setup claude`))];
}

export const claude: Cli = {
  name: 'claude',
  title: 'Claude Code',
  tested: ['2.1.263', '2.1.358'],
  removesByCommand: true,

  trace() {
    const registry = join(home(), 'plugins/installed_plugins.json');
    return readText(registry).includes(ID) ? registry : undefined;
  },

  async plugin() {
    // It would call the plugin disabled, and then fail half way through installing it again.
    if (!settingsIn(userSettings())) throw new Error(`${word(userSettings())} is not valid, so Claude Code skips it.`);
    const all = (await askJson(['claude', 'plugin', 'list', '--json'], Plugins)).filter(({ id }) => id === ID);
    const found = all.find(({ scope }) => scope === 'user') ?? all[0];
    if (!found) return undefined;
    // Newer versions run a local plugin where it lies, and older ones run their copy.
    const folder = found.readFromFolder ?? found.installPath;
    return {
      version: found.version,
      current: folder !== undefined && holds(folder, join(SOURCE, 'marketplace/claude')),
      bySetup: found.scope === 'user' && (await marketplace())?.path === STORE && isLeanFirst(userSettings()),
      enabled: found.enabled,
      error: found.errors?.[0],
    };
  },

  // `plugin update` does nothing while the version is the same.
  installSteps: async () => [
    ...(await unregister()),
    command('claude', 'plugin', 'marketplace', 'add', STORE),
    command('claude', 'plugin', 'install', LEAN),
    command('claude', 'plugin', 'install', ID),
  ],

  // Claude Code would keep its copy for days.
  removeSteps: async () => [
    ...(await unregister()),
    ...deletions(cache(), ...['dirigo', 'dirigo-lean'].map((name) => join(home(), `plugins/data/${name}-dirigo`))),
    ...inboxDeletions('claude'),
    ...hookFileDeletions((name) => /^dirigo-claude-module\.\d+$/.test(name)),
  ],

  diagnose: async (version) => [
    ...diagnoseHooks(),
    ...(isOlder(version, LOADS_MODULES) ? await diagnoseNode() : diagnoseLean()),
  ],
};
