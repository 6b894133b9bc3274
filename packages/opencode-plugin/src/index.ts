import type { Cli } from '@dirigo/installer';
import * as descriptor from './cli.ts';
import { diagnose } from './doctor.ts';
import { installerFor } from './install.ts';
import type { Variant } from './layout.ts';

/** All that the command needs of OpenCode, or of a fork of it. */
export const cliOf = (variant: Variant): Cli => ({
  ...variant,
  ...installerFor(variant),
  diagnose: () => diagnose(variant),
});

export const opencode = cliOf({
  ...descriptor,
  homeFolders: ['.opencode'],
  ownPackage: '@opencode-ai/plugin',
  firstV2: '2',
  pluginPackage: /@dirigo\/opencode-plugin/,
});
