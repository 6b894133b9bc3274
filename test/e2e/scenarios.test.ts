import { describe, expect, test } from 'vitest';
import { DRIVERS, driverOf, labelOf, OTHER_VERSIONS } from '../harness/drivers/index.ts';
import { recordingPath, saveRecording } from '../harness/recording.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { CORE, SCENARIOS } from '../scenarios/index.ts';
import { has, statesOf } from '../scenarios/scenario.ts';

const { DIRIGO_TEST_ALL: all, DIRIGO_TEST_CLI: named, DIRIGO_TEST_RECORD: record } = process.env;

/** Gaps and recordings are those of the default versions. */
const isDefault = (cli) => DRIVERS.map(labelOf).includes(labelOf(cli));

const play = (cli, scenario, gap) =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli, scenario.options);
    await sandbox.install(cli);
    const session = createSession(sandbox, cli);
    if (gap) session.mistakes = [];
    if (!scenario.headless) await session.start();
    await scenario.play(session);
    await session.stays(1000);
    expect(session.changes().map(({ state }) => state)).toEqual(gap?.shows ?? statesOf(scenario, cli));
    if (gap) expect(session.mistakes, 'The gap has closed').not.toEqual([]);
    else if (record && isDefault(cli)) saveRecording(recordingPath(cli, scenario), sandbox);
  });

for (const cli of named ? [driverOf(named)] : [...DRIVERS, ...OTHER_VERSIONS]) {
  describe.concurrent(labelOf(cli), () => {
    const scenarios = all && !OTHER_VERSIONS.includes(cli) ? SCENARIOS.filter((scenario) => has(scenario, cli)) : CORE;
    for (const scenario of scenarios) {
      const gap = isDefault(cli) ? scenario.gaps?.[cli.name] : undefined;
      const states = (gap?.shows ?? statesOf(scenario, cli)).join(', ');
      const driver = scenario.version ? driverOf(`${cli.name}@${scenario.version}`) : cli;
      test(`${scenario.name}${gap ? ', a known gap' : ''}: ${states}`, () => play(driver, scenario, gap));
    }
  });
}
