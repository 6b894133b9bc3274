// What the CLIs' installs have in common.
import { join } from 'node:path';
import type { Installer, Plugin } from './cli.ts';
import { isThere, readText } from './files.ts';
import { stateDeletions } from './follower.ts';
import { STORE, word } from './paths.ts';
import { addByHand } from './read-only.ts';
import { deletions, remark, type Step } from './step.ts';

/** The plugin and its marketplace are both named `dirigo`. */
export const PLUGIN_ID = 'dirigo@dirigo';

/** A CLI whose own commands install and remove the plugin. */
export interface ByCommand extends Pick<Installer, 'plugin' | 'missesRemovedHooks'> {
  /** The path that shows an install: by being there, or by holding this text. */
  trace: { path(): string; text?: string };
  /** Ends with one enabled plugin from the store. It throws if it cannot, before anything is changed. */
  install(): Step[] | Promise<Step[]>;
  /** Gives no steps when the CLI does not have the plugin. */
  uninstall(): Step[] | Promise<Step[]>;
  /** The files and folders that those commands leave. */
  leftovers?(): string[];
  /** If the plugin has a follower: its source, and which files beside its state folder are its own too. */
  follower?: { source: string; owns?: RegExp };
}

export const installerOf = ({ trace, install, uninstall, leftovers, follower, ...rest }: ByCommand): Installer => ({
  ...rest,
  removesByCommand: true,
  trace() {
    const path = trace.path();
    return (trace.text ? readText(path).includes(trace.text) : isThere(path)) ? path : undefined;
  },
  installSteps: async () => install(),
  removeSteps: async () => [
    ...(await uninstall()),
    ...deletions(...(leftovers?.() ?? [])),
    ...(follower ? stateDeletions(follower.source, follower.owns) : []),
  ],
});

/** A CLI's plugin, in the package at `root`. */
export const pluginFolder = (root: string, name: string): string => join(root, 'marketplace', name);

export const brokenPlugin = (error: string): Plugin => ({ current: false, bySetup: false, enabled: true, error });

/** For read-only settings that list marketplaces and plugins, in the form that several CLIs share. */
export const declareByHand = (file: string): Error =>
  addByHand(file, [
    `"extraKnownMarketplaces": ${JSON.stringify({ dirigo: { source: { source: 'directory', path: STORE } } })},`,
    `"enabledPlugins": ${JSON.stringify({ [PLUGIN_ID]: true })}`,
  ]);

export const takeOutByHand = (file: string): Step =>
  remark(`${word(file)} is read-only. Take out the entries that name dirigo by hand.`);
