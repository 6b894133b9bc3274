import { expect, test } from 'vitest';
import { DRIVERS, driverOf, labelOf } from '../harness/drivers/index.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { startSession } from '../harness/session.ts';
import { walk } from '../scenarios/walk.ts';

const { DIRIGO_TEST_CLI: named, DIRIGO_TEST_WALK, DIRIGO_TEST_SEED } = process.env;
const [steps, seed] = [Number(DIRIGO_TEST_WALK || 15), Number(DIRIGO_TEST_SEED || 1)];

for (const cli of named ? [driverOf(named)] : DRIVERS) {
  test.concurrent(
    `on ${labelOf(cli)} the mark agrees with the screen after each of ${steps} random steps`,
    { timeout: 120_000 + steps * 5000 },
    () =>
      withSandbox(async (sandbox) => {
        expect(await walk(await startSession(sandbox, cli), { seed, steps })).toHaveLength(steps);
      }),
  );
}
