import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { addByHand, command, installerOf, isReadOnly, readText, remark, STORE, word } from '@dirigo/installer';
import { parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import * as cli from './cli.ts';

const FOLDER = 'marketplace/pi';

const expand = (path: string) => path.replace(/^~(?=\/|$)/, () => homedir());
const home = () => expand(process.env.PI_CODING_AGENT_DIR || '~/.pi/agent');
const settings = () => join(home(), 'settings.json');

const Package = z.object({ source: z.string(), extensions: z.optional(z.array(z.string())) });
const Settings = z.object({ packages: z.optional(z.array(z.union([z.string(), Package]))) });
const Manifest = z.object({ name: z.literal('dirigo'), version: z.string() });

const manifestIn = (folder: string) => parseJson(Manifest, readText(join(folder, 'package.json')));

/** Dirigo's entries in pi's list of packages. `pi list` prints no JSON, so this reads the settings. */
export function entries() {
  const read = parseJson(Settings, readText(settings()) || '{}');
  if (!read) throw new Error(`${word(settings())} is not valid JSON, or its "packages" are not a list`);
  return (read.packages ?? [])
    .map((entry) => (typeof entry === 'string' ? { source: entry, extensions: undefined } : entry))
    .map(({ source, extensions }) => ({
      folder: resolve(home(), expand(source)),
      // `pi config` turns an extension off with a filter.
      enabled: extensions?.length !== 0 && !extensions?.some((filter) => /^[-!].*(dirigo\.js|\*)$/.test(filter)),
    }))
    .filter(({ folder }) => folder.endsWith(`/${FOLDER}`) && (!existsSync(folder) || manifestIn(folder)));
}

const uninstall = () =>
  entries().map(({ folder }) =>
    isReadOnly(settings())
      ? remark(`${word(settings())} is read-only. Take ${word(folder)} out of its "packages" by hand.`)
      : command('pi', 'remove', folder),
  );

function install() {
  const stored = join(STORE, FOLDER);
  if (!isReadOnly(settings())) return [...uninstall(), command('pi', 'install', stored)];
  if (entries().some(({ folder, enabled }) => folder === stored && enabled)) return [];
  throw addByHand(settings(), [`"packages": ${JSON.stringify([stored])}`]);
}

/** pi loads a local package from where it is, and copies nothing. */
export const installer = installerOf(cli, {
  home,
  trace: { path: 'settings.json', text: `/${FOLDER}"` },
  install,
  uninstall,

  find() {
    const [entry, ...others] = entries();
    if (!entry) return undefined;
    const { folder } = entry;
    const error = existsSync(folder) ? undefined : `${word(folder)} is gone`;
    return { ...entry, version: manifestIn(folder)?.version, from: folder, needsSetup: others.length > 0, error };
  },
});
