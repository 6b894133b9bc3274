// Where OpenCode, or a fork of it, keeps the plugin, and what is there now.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import {
  configHome,
  isOlder,
  isReadOnly,
  isThere,
  mentions,
  parseJsonc,
  readText,
  settingsFile,
  versionOf,
} from '@dirigo/installer';
import type { Descriptor } from '@dirigo/reporter';

/** OpenCode or a fork. Its `name` is also that of its config folder and, in capitals, the start of its variables. */
export interface Variant extends Descriptor {
  /** The folders in the home that it reads in every project, besides its config folder. */
  homeFolders: string[];
  /** The npm package that it installs into each of those. */
  ownPackage: string;
  /** It installs that package only while it has a server plugin. */
  installsOnlyForPlugins?: boolean;
  /** Its first version with the plugin API of OpenCode 2. */
  firstV2?: string;
  /** The npm package of Dirigo's that its settings may name instead of a copy. */
  pluginPackage?: RegExp;
}

export const [SERVER, TUI] = ['dirigo.js', 'dirigo'];

export function layoutOf({ name, program, homeFolders, ownPackage, firstV2, pluginPackage }: Variant) {
  const home = () => join(configHome(), name);
  const copiesIn = (folder: string) => [SERVER, TUI].map((part) => join(home(), folder, part)).filter(isThere);
  const copies = () => ['plugins', 'plugin'].flatMap(copiesIn);
  const configFiles = (stem: string) => ['json', 'jsonc'].map((extension) => join(home(), `${stem}.${extension}`));
  const tuiSettings = () => configFiles('tui').map((file) => settingsFile(file, parseJsonc));
  const isV1 = async () => !firstV2 || isOlder(await versionOf(program), firstV2);

  const hasOwnPackage = (folder: string) =>
    existsSync(join(folder, 'node_modules')) && readText(join(folder, 'package-lock.json')).includes(`"${ownPackage}"`);

  /**
   * 1.x installs its own package in the background. With any server plugin it draws nothing until that has ended, which
   * takes over a minute when the registry cannot be reached.
   */
  function loadsWithoutWaiting(): boolean {
    if (process.env.npm_config_offline === 'true') return true;
    const others = [
      ...homeFolders.map((folder) => join(homedir(), folder)),
      process.env[`${name.toUpperCase()}_CONFIG_DIR`] ?? '',
    ];
    return [home(), ...others.filter(existsSync)].every((folder) => isReadOnly(folder) || hasOwnPackage(folder));
  }

  return {
    home,
    plugins: () => join(home(), 'plugins'),
    copiesIn,
    copies,
    configFiles,
    tuiSettings,
    /** The lines of the user's settings that load the plugin from npm. */
    packageEntries: () => (pluginPackage ? mentions([name, 'tui'].flatMap(configFiles), pluginPackage) : []),
    hasServerPart: () => copies().some((path) => path.endsWith(`/${SERVER}`)),
    /** On 1.x only a headless run needs this part, so it is left out where it would keep the CLI from starting. */
    canHaveServerPart: async () => !(await isV1()) || loadsWithoutWaiting(),
    /** 1.x loads the part that runs in the TUI only where `tui.json` lists it. */
    lacksTuiEntry: async () => (await isV1()) && !tuiSettings().some((file) => file.hasEntry()),
  };
}
