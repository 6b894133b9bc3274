import type { Finding } from '../diagnosis/finding.ts';
import type { Step } from '../install/step.ts';

/** Dirigo's plugin, as one CLI has it. */
export interface Plugin {
  version?: string;
  /** Its files are those that this command would install. */
  current: boolean;
  /** It is installed as `setup` does it, and so depends on no checkout. */
  bySetup: boolean;
  enabled: boolean;
  /** Why the CLI cannot load it. */
  error?: string;
}

/** What `setup`, `remove` and `doctor` know of one agent CLI. */
export interface Cli {
  /** Its command, and its folder in `marketplace/`. */
  name: string;
  title: string;
  /** The versions that the tests run on, oldest first. */
  tested: string[];
  /** Whether its own command is needed to remove the plugin. */
  removesByCommand: boolean;
  /** A path that is there while it has the plugin. It can be checked when the CLI itself is gone. */
  trace(): string | undefined;
  plugin(): Promise<Plugin | undefined>;
  /** Ends with one enabled plugin, from the store, whatever was there before. */
  installSteps(): Promise<Step[]>;
  /** None when nothing of Dirigo's is there. */
  removeSteps(): Promise<Step[]>;
  /** What else can keep an installed and enabled plugin from working. */
  diagnose(version: string): Promise<Finding[]>;
}
