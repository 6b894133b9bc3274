import { DRIVERS } from '../../test/harness/drivers/index.ts';
import { opencode } from '../../test/harness/drivers/opencode.ts';

/** OpenCode 2 is another program, with other signals. */
export const CLIS = [...DRIVERS, opencode('2.2.5')].sort((a, b) => a.name.localeCompare(b.name));
