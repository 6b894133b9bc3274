// The usual form of an installer. A CLI's package states its facts, and adds plain functions for its quirks.
import { join } from 'node:path';
import type { Descriptor } from '@dirigo/reporter';
import type { Installer, Plugin } from './cli.ts';
import { holds, isSame, isSamePath, isThere, readText } from './files.ts';
import { stateDeletions } from './follower.ts';
import { STORE, word } from './paths.ts';
import { deletions, remark, type Step } from './step.ts';
import { SOURCE } from './store.ts';

/** What a CLI says of Dirigo's plugin. One that it cannot load may have only the `error`. */
export interface Found extends Partial<Pick<Plugin, 'enabled' | 'error'>> {
  version?: string | null;
  /** The folder that it runs the plugin from. */
  folder?: string;
  /** The marketplace or the folder that it was installed from. */
  from?: string | null;
  /** Something else about it is not as `setup` would leave it. */
  needsSetup?: boolean;
}

/** A CLI whose own commands install and remove the plugin. */
export interface ByCommand extends Pick<Installer, 'missesRemovedHooks'> {
  /** The CLI's own folder. `trace` and `leftovers` are relative to it. */
  home(): string;
  /** The path that shows an install: by being there, or by holding this text. */
  trace: { path: string; text?: string };
  /** The files and folders that its commands leave. */
  leftovers?: string[];
  /** It puts files of its own in its copy of the plugin. */
  addsFiles?: boolean;
  /** If the plugin has a follower: which files beside its state folder are its own too. */
  follower?: { owns?: RegExp };
  find(): Found | undefined | Promise<Found | undefined>;
  /** Ends with one enabled plugin from the store. It throws if it cannot, before anything is changed. */
  install(): Step[] | Promise<Step[]>;
  /** Gives no steps when the CLI does not have the plugin. */
  uninstall(): Step[] | Promise<Step[]>;
}

/** A CLI's plugin, in the package at `root`. */
export const pluginFolder = (root: string, name: string): string => join(root, 'marketplace', name);

export function installerOf({ name }: Pick<Descriptor, 'name'>, facts: ByCommand): Installer {
  const { home, trace, leftovers = [], addsFiles, follower, missesRemovedHooks } = facts;
  return {
    removesByCommand: true,
    missesRemovedHooks,
    trace() {
      const path = join(home(), trace.path);
      return (trace.text ? readText(path).includes(trace.text) : isThere(path)) ? path : undefined;
    },
    async plugin() {
      const found = await facts.find();
      if (!found) return undefined;
      const { version, folder, from, needsSetup, enabled = true, error } = found;
      return {
        version: version ?? undefined,
        current: folder !== undefined && (addsFiles ? holds : isSame)(folder, pluginFolder(SOURCE, name)),
        bySetup: !needsSetup && [STORE, pluginFolder(STORE, name)].some((stored) => isSamePath(from, stored)),
        enabled,
        error,
      };
    },
    installSteps: async () => facts.install(),
    removeSteps: async () => [
      ...(await facts.uninstall()),
      ...deletions(...leftovers.map((path) => join(home(), path))),
      ...(follower ? stateDeletions(name, follower.owns) : []),
    ],
  };
}

export const takeOutByHand = (file: string): Step =>
  remark(`${word(file)} is read-only. Take out the entries that name dirigo by hand.`);
