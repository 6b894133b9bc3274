// The usual form of an install from a marketplace. The store is one, and it and its plugin are both named `dirigo`.
import * as z from 'zod/mini';
import { isSamePath, readText } from './files.ts';
import { STORE } from './paths.ts';
import { addByHand } from './read-only.ts';
import { command, type Step } from './step.ts';

export const PLUGIN_ID = 'dirigo@dirigo';

/** What a CLI has on record of Dirigo. A marketplace that is not a local folder has no path. */
export interface Listing {
  marketplace?: { path?: string };
  enabled?: boolean;
}

/** Whether the record is the one that `setup` would make. */
export const isDeclared = ({ marketplace, enabled }: Listing): boolean =>
  enabled === true && isSamePath(marketplace?.path, STORE);

/** A CLI's commands under `plugin` and `plugin marketplace`. The options say where they differ from the usual ones. */
export function marketplaceOf(
  program: string,
  {
    add = command(program, 'plugin', 'marketplace', 'add', STORE),
    install = command(program, 'plugin', 'install', PLUGIN_ID),
    remove = command(program, 'plugin', 'marketplace', 'remove', 'dirigo'),
  } = {},
) {
  const removeSteps = ({ marketplace }: Listing): Step[] => (marketplace ? [remove] : []);
  return {
    removeSteps,
    /** A marketplace of the same name in another place is replaced. */
    installSteps: (now: Listing): Step[] => [
      ...(isSamePath(now.marketplace?.path, STORE) ? [] : [...removeSteps(now), add]),
      install,
    ],
  };
}

/** Several CLIs share this form of settings. They reject a file whose switches are not true or false. */
const Settings = z.object({
  disableAllHooks: z.optional(z.boolean()),
  allowManagedHooksOnly: z.optional(z.boolean()),
  enabledPlugins: z.optional(z.object({ [PLUGIN_ID]: z.optional(z.boolean()) })),
  extraKnownMarketplaces: z.optional(
    z.object({ dirigo: z.optional(z.object({ source: z.object({ path: z.optional(z.string()) }) })) }),
  ),
});

/** Reads settings of that form. Gives `undefined` if they are not valid. */
export function listingIn(file: string, parse: (text: string) => unknown): Listing | undefined {
  try {
    const { extraKnownMarketplaces, enabledPlugins } = z.parse(Settings, parse(readText(file).trim() || '{}'));
    return { marketplace: extraKnownMarketplaces?.dirigo?.source, enabled: enabledPlugins?.[PLUGIN_ID] };
  } catch {
    return undefined;
  }
}

/** The error for settings of that form that are read-only. */
export const declareByHand = (file: string): Error =>
  addByHand(file, [
    `"extraKnownMarketplaces": ${JSON.stringify({ dirigo: { source: { source: 'directory', path: STORE } } })},`,
    `"enabledPlugins": ${JSON.stringify({ [PLUGIN_ID]: true })}`,
  ]);
