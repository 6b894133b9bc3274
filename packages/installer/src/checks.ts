// The usual checks of `doctor`. A CLI's package states its facts, and adds plain functions for its quirks.
import { join } from 'node:path';
import { type Finding, type Fix, fault, fix } from './finding.ts';
import { diagnoseHiddenVariables } from './follower.ts';
import { diagnoseNode } from './node.ts';
import { word } from './paths.ts';
import { isOlder, versionOf } from './programs.ts';
import type { Program } from './running.ts';
import { diagnoseSession, type SessionFormat } from './sessions.ts';
import { isListWith, settingIn } from './settings.ts';
import { dirigo } from './store.ts';

/** A setting that no command of the CLI reports. */
export interface Setting {
  /** The first of these that has the setting decides. */
  files(): string[];
  /** A dot leads into a table. */
  key: string;
  /** The CLI joins the lists of all the files, so each of them is judged. */
  isJoined?: boolean;
  /** By default a file is JSON, perhaps with comments. */
  parse?(text: string): unknown;
  /** Says what is wrong with this value, if anything. */
  judge(value: unknown, file: string): Finding | false;
}

export interface Checks {
  settings?: Setting[];
  /** Its hooks start a follower: always, or only before a version of the CLI. */
  needsNode?: true | { before: string };
  /** If its tabs can share a daemon: how to start it with none. */
  withoutDaemon?: Fix;
  sessions?: SessionFormat[];
  quirks?: (() => Finding[] | Promise<Finding[]>)[];
}

export const hooksOff = (text: string, how: Fix): Finding => fault('hooks-disabled', text, how);

export const runSetup = ({ name }: { name: string }, text = 'Run:'): Fix => fix(text, `${dirigo()} setup ${name}`);

/** A setting that turns all hooks off when it is true. */
export const offSwitch = (key: string, files: Setting['files']): Setting => ({
  files,
  key,
  judge: (value, file) =>
    value === true && hooksOff('Hooks are turned off.', fix(`Take "${key}" out of ${word(file)}.`)),
});

/** A company's policy that lets only its own hooks run. */
export const managedHooksOnly = (files: Setting['files']): Setting => ({
  files,
  key: 'allowManagedHooksOnly',
  judge: (value, file) =>
    value === true &&
    hooksOff(
      "A policy turns off the plugin's hooks.",
      fix(`Ask who manages this machine about "allowManagedHooksOnly" in ${word(file)}.`),
    ),
});

/** A list of names, which turns `what` off when it has Dirigo's. */
export const offList = (where: Omit<Setting, 'judge'>, what: string, how: Fix): Setting => ({
  ...where,
  judge: (names, file) => isListWith(names, 'dirigo') && hooksOff(`${word(file)} turns off ${what}.`, how),
});

/** A project's own settings in `folder`. The private file comes first. */
export const projectSettingsIn = (folder: string): string[] =>
  ['settings.local.json', 'settings.json'].map((name) => join(process.cwd(), folder, name));

/** A file in which a company sets its policy. Its folder has one name on macOS and another on Linux. */
export const policyFile = (macOS: string, linux: string, name: string): string =>
  process.platform === 'darwin' ? join('/Library/Application Support', macOS, name) : join('/etc', linux, name);

function diagnoseSetting({ files, key, parse, isJoined, judge }: Setting): Finding[] {
  const having = files().filter((file) => settingIn(file, key, parse) !== undefined);
  const deciding = isJoined ? having : having.slice(0, 1);
  return deciding.flatMap((file) => judge(settingIn(file, key, parse), file) || []);
}

async function diagnoseNodeOf({ program }: Program, needsNode: Checks['needsNode']): Promise<Finding[]> {
  const findings = needsNode ? await diagnoseNode() : [];
  if (findings.length === 0 || typeof needsNode !== 'object') return findings;
  return isOlder(await versionOf(program), needsNode.before) ? findings : [];
}

/** Makes a CLI's `diagnose`. */
export const doctorOf =
  (cli: Program, { settings = [], needsNode, withoutDaemon, sessions = [], quirks = [] }: Checks) =>
  async (): Promise<Finding[]> => [
    ...settings.flatMap(diagnoseSetting),
    ...(await diagnoseNodeOf(cli, needsNode)),
    ...(withoutDaemon ? diagnoseHiddenVariables(cli, withoutDaemon) : []),
    ...sessions.flatMap(diagnoseSession),
    ...(await Promise.all(quirks.map((check) => check()))).flat(),
  ];
