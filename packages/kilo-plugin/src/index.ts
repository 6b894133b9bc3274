import { cliOf } from '@dirigo/opencode-plugin';
import * as descriptor from './cli.ts';

export const kilo = cliOf({
  ...descriptor,
  homeFolders: ['.kilo', '.kilocode'],
  ownPackage: '@kilocode/plugin',
  installsOnlyForPlugins: true,
});
