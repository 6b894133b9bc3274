// The only real CLIs that `npm test` starts.
import { test } from 'vitest';
import { labelOf, QUICK_DRIVERS } from '../harness/drivers/index.ts';
import { playCore } from '../scenarios/play.ts';

for (const cli of QUICK_DRIVERS) {
  test.concurrent(`one session of ${labelOf(cli)} goes through the core scenarios and all five states`, () =>
    playCore(cli));
}
