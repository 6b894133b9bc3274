import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import stripJsonComments from 'strip-json-comments';
import { mentions } from '../diagnosis/dotfiles.ts';
import { cure, type Finding, fault, note } from '../diagnosis/finding.ts';
import { isSame, isThere, readText, replace } from '../install/files.ts';
import { configHome, word } from '../install/paths.ts';
import { isOlder, versionOf } from '../install/programs.ts';
import { settingsFile } from '../install/settings-file.ts';
import { command, deletions, deletionsWithFolder, type Step } from '../install/step.ts';
import { dirigo, SOURCE, STORE } from '../install/store.ts';
import type { Cli } from './cli.ts';

const FOLDER = 'marketplace/opencode';

const home = () => join(configHome(), 'opencode');
const plugins = () => join(home(), 'plugins');
const entries = () => readdirSync(join(SOURCE, FOLDER));
const copiesIn = (folder: string) =>
  entries()
    .map((name) => join(home(), folder, name))
    .filter(isThere);
/** OpenCode loads `plugin` as well as `plugins`. A copy in each would report twice. */
const strays = () => copiesIn('plugin');
const copies = () => [...copiesIn('plugins'), ...strays()];

const configFiles = (name: string) => ['json', 'jsonc'].map((extension) => join(home(), `${name}.${extension}`));
const tuiSettings = () =>
  configFiles('tui').map((file) =>
    settingsFile(file, (text) => JSON.parse(stripJsonComments(text, { trailingCommas: true }))),
  );

/** 1.x loads the part that runs in the TUI only where `tui.json` lists it. */
const lacksTuiEntry = async () =>
  isOlder(await versionOf('opencode'), '2') && !tuiSettings().some((file) => file.hasEntry());

const addTuiEntry = (): Step[] => [
  ...tuiSettings().flatMap((file) => file.setAsideSteps()),
  // Or it would wait for an npm install that this plugin does not need.
  command('env', 'npm_config_offline=true', 'opencode', 'plugin', join(plugins(), 'dirigo'), '-g'),
];

/** It loads what lies in its plugin folder, and has no command that uninstalls. */
export const opencode: Cli = {
  name: 'opencode',
  title: 'OpenCode',
  tested: ['1.15.13', '1.19.5', '2.2.5'],
  removesByCommand: false,

  trace: () => copies()[0],

  async plugin() {
    if (copies().length === 0) return undefined;
    const isIn = (folder: string) =>
      entries().every((name) => isSame(join(home(), folder, name), join(SOURCE, FOLDER, name)));
    const isLinked = copies().some((path) => lstatSync(path).isSymbolicLink());
    return {
      version: /"version": "(.*?)"/.exec(readText(join(plugins(), 'dirigo/package.json')))?.[1],
      current: isIn('plugins') || isIn('plugin'),
      bySetup: !isLinked && strays().length === 0 && !(await lacksTuiEntry()),
      enabled: true,
      error: strays().length > 0 && copiesIn('plugins').length > 0 ? 'it is installed 2 times' : undefined,
    };
  },

  async installSteps() {
    const run = () => {
      for (const name of entries()) replace(join(plugins(), name), join(STORE, FOLDER, name));
    };
    return [
      ...deletions(...strays()),
      { text: `copy the plugin into ${word(plugins())}`, run },
      ...((await lacksTuiEntry()) ? addTuiEntry() : []),
    ];
  },

  async removeSteps() {
    const found = copies();
    return [
      ...deletionsWithFolder(plugins(), found),
      ...tuiSettings().flatMap((file) => file.putBackSteps(found.length > 0)),
    ];
  },

  async diagnose() {
    const findings: Finding[] = [];
    if (/^(1|true)$/i.test(process.env.OPENCODE_PURE ?? '')) {
      findings.push(
        fault('hooks-disabled', 'OPENCODE_PURE turns all plugins off.', cure('Run:', 'unset OPENCODE_PURE')),
      );
    }
    const places = mentions([...configFiles('opencode'), ...configFiles('tui')], /@dirigo\/opencode-plugin/);
    if (places.length > 0) {
      findings.push(fault('broken', 'The plugin is also loaded as a package.', cure('Take it out of:', ...places)));
    }
    if (await lacksTuiEntry()) {
      const text = 'tui.json does not list the plugin, so `/new` keeps the mark and `opencode attach` has none.';
      findings.push(note('no-tui-plugin', text, cure('Run:', `${dirigo()} setup opencode`)));
    }
    return findings;
  },
};
