import { serverPluginFor } from '@dirigo/opencode-plugin/plugins';
import { modeOf, name, traitsOf } from './cli.ts';
import { fold } from './fold.ts';

export default serverPluginFor({ name, modeOf, traitsOf, fold });
