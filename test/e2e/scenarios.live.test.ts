import { describe, test } from 'vitest';
import { ALL_DRIVERS, DRIVERS, driverOf, labelOf, OTHER_VERSIONS, QUICK_DRIVERS } from '../harness/drivers/index.ts';
import { needs } from '../harness/needs.ts';
import { recordingPath, saveRecording } from '../harness/recording.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { createSession } from '../harness/session.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import { play, playCore } from '../scenarios/play.ts';
import { has, statesOf } from '../scenarios/scenario.ts';

const { DIRIGO_TEST_ALL: all, DIRIGO_TEST_CLI: named, DIRIGO_TEST_RECORD } = process.env;

const isAmong = (drivers, cli) => drivers.map(labelOf).includes(labelOf(cli));

const playAlone = (cli, scenario, { gap, record }) =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli, scenario.options);
    await sandbox.install(cli);
    const session = createSession(sandbox, cli);
    if (!scenario.headless) await session.start();
    await play(session, scenario, { gap, record });
    if (record && !gap) saveRecording(recordingPath(cli, scenario), sandbox);
  });

for (const cli of named ? [driverOf(named)] : [...ALL_DRIVERS, ...OTHER_VERSIONS]) {
  // Gaps, results and recordings are those of the default versions.
  const isDefault = isAmong(ALL_DRIVERS, cli);
  // A CLI that needs a newer Node gets it with micromamba.
  const canRun = !isDefault || isAmong(DRIVERS, cli) || needs('micromamba');

  if (all && (named || isDefault)) {
    describe.runIf(canRun).concurrent(labelOf(cli), () => {
      for (const scenario of SCENARIOS.filter((each) => has(each, cli))) {
        const gap = isDefault ? scenario.gaps?.[cli.name] : undefined;
        const states = (gap?.shows ?? statesOf(scenario, cli)).join(', ');
        const driver = scenario.version ? driverOf(`${cli.name}@${scenario.version}`) : cli;
        test.runIf(needs(...(scenario.needs ?? [])))(`${scenario.name}${gap ? ', a known gap' : ''}: ${states}`, () =>
          playAlone(driver, scenario, { gap, record: isDefault && DIRIGO_TEST_RECORD }),
        );
      }
    });
  } else if (named || !isAmong(QUICK_DRIVERS, cli)) {
    test
      .runIf(canRun)
      .concurrent(`one session of ${labelOf(cli)} goes through the core scenarios`, () => playCore(cli));
  }
}
