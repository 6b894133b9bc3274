import type { BuildOptions } from 'esbuild';

/** What a package's `bundle.ts` exports: one folder of committed, generated files. Paths are relative to the package. */
export interface Target {
  /** From the repository's root. It is emptied first. */
  folder: string;
  /** Output file to entry point, or to esbuild options. */
  bundles: Record<string, string | BuildOptions>;
  /** Output file to the file that it copies, mode included. */
  copies?: Record<string, string>;
  /** Output file to its text. */
  scripts?: Record<string, string>;
  /** Output file to its content, written as JSON. */
  manifests?: Record<string, unknown>;
}

/** What every CLI's `plugin.json` says, from the package's own manifest. */
export const pluginManifest = ({ version, license }: { version: string; license: string }) => ({
  name: 'dirigo',
  version,
  description: 'Shows on the terminal tab whether the agent is running, waiting, completed, failed or interrupted',
  license,
});

export { FOLLOWER_SCRIPTS } from '../../packages/follower/scripts.ts';
