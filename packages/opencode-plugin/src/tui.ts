import { modeOf, name, traitsOf } from './cli.ts';
import { tuiPluginFor } from './plugins.ts';

export default tuiPluginFor({ name, modeOf, traitsOf });
