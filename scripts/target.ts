import type { BuildOptions } from 'esbuild';

/** What a package's `bundle.ts` exports: one folder of committed, generated files. Paths are relative to the package. */
export interface Target {
  /** From the repository's root. It is emptied first. */
  folder: string;
  /** Output file to entry point, or to esbuild options. */
  bundles: Record<string, string | BuildOptions>;
  /** Output file to the file that it copies, mode included. */
  copies?: Record<string, string>;
  /** Output file to its content, written as JSON. */
  manifests?: Record<string, unknown>;
}
