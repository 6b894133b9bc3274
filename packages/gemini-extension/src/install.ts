import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { command, installerOf, pluginFolder, readText, STORE, type Step } from '@dirigo/installer';
import { parseJson } from '@dirigo/reporter';
import * as z from 'zod/mini';
import * as cli from './cli.ts';

const INSTALLED = 'extensions/dirigo';

const Manifest = z.object({ version: z.string() });
const Origin = z.object({ source: z.string(), type: z.string() });
const Enablement = z.object({ dirigo: z.object({ overrides: z.array(z.string()) }) });

/** Unlike other CLIs' variables, this one names the folder above its own. */
export const home = () => resolve(process.env.GEMINI_CLI_HOME || homedir(), '.gemini');

const installed = () => join(home(), INSTALLED);

/** Where the extension was installed from. */
export const origin = () => parseJson(Origin, readText(join(installed(), '.gemini-extension-install.json')));

/** The last rule for a folder decides. A rule is a path, with `!` before it to disable and `*` after it for subfolders. */
function isEnabledIn(folder: string): boolean {
  const rules = parseJson(Enablement, readText(join(home(), 'extensions/extension-enablement.json')))?.dirigo.overrides;
  const rule = rules?.findLast((each) => {
    const [path, here] = [each.replace(/^!|\*$/g, ''), join(folder, '/')];
    return each.endsWith('*') ? here.startsWith(path) : here === path;
  });
  return !rule?.startsWith('!');
}

const uninstall = (): Step[] =>
  existsSync(installed()) ? [command('gemini', 'extensions', 'uninstall', 'dirigo')] : [];

/**
 * Without the variable, which lasts for this one command, Gemini CLI asks whether to trust the extension's folder, and
 * `--consent` makes it trust the working folder for good. That would be the whole home.
 */
const TRUSTING = ['env', 'GEMINI_CLI_TRUST_WORKSPACE=true'];
const install = command(...TRUSTING, 'gemini', 'extensions', 'install', pluginFolder(STORE, cli.name), '--consent');

export const installer = installerOf(cli, {
  home,
  trace: { path: INSTALLED },
  addsFiles: true,
  follower: {},
  // `extensions update` does nothing while the version is the same. Uninstalling also forgets that it was disabled.
  install: () => [...uninstall(), install],
  uninstall,

  // `extensions list` takes seconds, and prints its JSON among its warnings on stderr. So its files are read instead.
  find() {
    if (!existsSync(installed())) return undefined;
    const { type, source: from } = origin() ?? {};
    const folder = (type === 'link' && from) || installed();
    const manifest = parseJson(Manifest, readText(join(folder, 'gemini-extension.json')));
    const error = manifest ? undefined : 'its gemini-extension.json is missing or damaged';
    return { ...manifest, folder, from, enabled: [homedir(), process.cwd()].every(isEnabledIn), error };
  },
});
