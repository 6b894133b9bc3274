import { DRIVERS } from '../drivers/index.ts';
import { opencode } from '../drivers/opencode.ts';

/** OpenCode 2 is another program, with other signals. */
export const CLIS = [...DRIVERS, opencode('2.2.5')].sort((a, b) => a.name.localeCompare(b.name));
