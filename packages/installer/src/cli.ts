import type { Descriptor } from '@dirigo/reporter';
import type { Finding } from './finding.ts';
import type { Step } from './step.ts';

/** Dirigo's plugin, as one CLI has it. */
export interface Plugin {
  version?: string;
  /** Its files are those that this command would install. */
  current: boolean;
  /** It is installed as `setup` does it, and so depends on no checkout. */
  bySetup: boolean;
  enabled: boolean;
  /** The CLI's own package manager installed it, so `current` says nothing, and `setup` leaves it alone. */
  managedIn?: string[];
  /** Why the CLI cannot load it. */
  error?: string;
}

/** One agent CLI's part of `setup` and `remove`. */
export interface Installer {
  /** Whether the CLI's own command is needed to remove the plugin. */
  removesByCommand: boolean;
  /** Whether a session that is running prints an error for each hook once the plugin is removed. */
  missesRemovedHooks?: boolean;
  /** Returns a path that shows that the plugin is installed. It works even when the CLI itself is gone. */
  trace(): string | undefined;
  plugin(): Promise<Plugin | undefined>;
  /** These steps end with one enabled plugin from the store, whatever was there before. Rejects if they cannot. */
  installSteps(): Promise<Step[]>;
  /** Returns no steps when nothing of Dirigo's is there. */
  removeSteps(): Promise<Step[]>;
}

/** All that the `dirigo` command knows of one agent CLI. */
export interface Cli extends Descriptor, Installer {
  /** Checks what else can keep an installed and enabled plugin from working. */
  diagnose(): Promise<Finding[]>;
}
