import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  addByHand,
  askJson,
  command,
  commandInStore,
  deletionsWithFolder,
  holds,
  homeOf,
  installerOf,
  isReadOnly,
  readText,
  remark,
  replace,
  SOURCE,
  STORE,
  type Step,
  settingsFile,
  word,
} from '@dirigo/installer';
import { parse } from 'smol-toml';
import * as z from 'zod/mini';
import * as cli from './cli.ts';

const FOLDER = 'marketplace/grok';

const START_HOOKS = join(FOLDER, 'start-hooks');
const [HOOKS_FILE, HOOK_SCRIPT] = ['dirigo.json', 'dirigo.sh'];

const Plugins = z.array(
  z.object({ name: z.string(), version: z.nullish(z.string()), path: z.string(), source: z.nullish(z.string()) }),
);
const Inspection = z.object({
  mcpServers: z.array(z.object({ source: z.object({ plugin_name: z.optional(z.string()) }) })),
});

const Names = z.optional(z.array(z.string()));
const Settings = z.object({ plugins: z.optional(z.object({ enabled: Names, disabled: Names })) });

export const home = () => homeOf('GROK_HOME', '.grok');
export const settingsPath = () => join(home(), 'config.toml');
/** Grok's plugin commands rewrite this file without its comments, and `uninstall` leaves the plugin's name in it. */
const settings = () => settingsFile(settingsPath(), parse);

/** Grok installs a plugin once for each place that it came from. */
const copies = async () =>
  (await askJson(['grok', 'plugin', 'list', '--json'], Plugins)).filter(({ name }) => name === 'dirigo');

/** Grok calls a disabled plugin enabled, but leaves out its MCP server. */
const isEnabled = async () =>
  (await askJson(['grok', 'inspect', '--json'], Inspection)).mcpServers.some(
    ({ source }) => source.plugin_name === 'dirigo',
  );

/** Grok needs no write to a read-only file that enables the plugin already. */
function requireEnabledIfReadOnly(): void {
  if (!isReadOnly(settingsPath())) return;
  const { enabled = [], disabled = [] } = z.parse(Settings, parse(readText(settingsPath()))).plugins ?? {};
  if (enabled.includes('dirigo') && !disabled.includes('dirigo')) return;
  const others = disabled.filter((name) => name !== 'dirigo');
  throw addByHand(settingsPath(), [
    '[plugins]',
    `enabled = ${JSON.stringify([...new Set([...enabled, 'dirigo'])])}`,
    ...(others.length < disabled.length ? [`disabled = ${JSON.stringify(others)}`] : []),
  ]);
}

const uninstallAll = async (): Promise<Step[]> =>
  (await copies()).map(() => command('grok', 'plugin', 'uninstall', 'dirigo'));

const hooksFolder = () => join(home(), 'hooks');
const startHookPaths = () => [HOOKS_FILE, HOOK_SCRIPT].map((name) => join(hooksFolder(), name));
export const hasStartHooks = () => holds(hooksFolder(), join(SOURCE, START_HOOKS));

/** Grok does not load a plugin's hooks at start, and has no command that adds one to its own folder. */
const addStartHooks = (): Step => ({
  text: `copy ${HOOKS_FILE} and ${HOOK_SCRIPT} into ${word(hooksFolder())}`,
  run() {
    // The script first, since the other file names it.
    for (const name of [HOOK_SCRIPT, HOOKS_FILE]) replace(join(hooksFolder(), name), join(STORE, START_HOOKS, name));
  },
});

function startHookSteps(): Step[] {
  if (hasStartHooks()) return [];
  if (!isReadOnly(hooksFolder())) return [addStartHooks()];
  return [remark(`${word(hooksFolder())} is read-only. Add the files in ${word(join(STORE, START_HOOKS))} by hand.`)];
}

export const installer = installerOf(cli, {
  home,
  trace: { path: 'installed-plugins/registry.json', text: '"dirigo"' },
  leftovers: ['logs/mcp/dirigo.stderr.log'],
  addsFiles: true,
  follower: {},

  async find() {
    const [found, ...others] = await copies();
    if (!found) return undefined;
    return {
      version: found.version,
      // An install from a git URL keeps the whole repository.
      folder: [join(found.path, FOLDER)].find(existsSync) ?? found.path,
      from: found.source,
      needsSetup: !hasStartHooks(),
      enabled: await isEnabled(),
      error: others.length > 0 ? `it is installed ${others.length + 1} times` : undefined,
    };
  },

  // `plugin update` leaves the old copy of a local folder.
  async install() {
    requireEnabledIfReadOnly();
    return [
      ...settings().setAsideSteps(),
      ...(await uninstallAll()),
      commandInStore('grok', 'plugin', 'install', `./${FOLDER}`, '--trust'),
      // A plugin that was disabled stays so when it is installed again.
      command('grok', 'plugin', 'enable', 'dirigo'),
      ...startHookSteps(),
    ];
  },

  async uninstall() {
    const steps = await uninstallAll();
    return [
      ...(steps.length > 0 ? [...settings().setAsideSteps(), ...steps] : []),
      ...deletionsWithFolder(hooksFolder(), startHookPaths()),
      ...settings().putBackSteps(steps.length > 0),
    ];
  },
});
