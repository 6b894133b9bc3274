import { modeOf, name, traitsOf } from './cli.ts';
import { serverPluginFor } from './plugins.ts';

export default serverPluginFor({ name, modeOf, traitsOf });
