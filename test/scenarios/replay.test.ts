import { describe, expect, test } from 'vitest';
import { ALL_DRIVERS } from '../harness/drivers/index.ts';
import { readRecording, recordingPath } from '../harness/recording.ts';
import { replay } from '../harness/replay.ts';
import { SCENARIOS } from './index.ts';
import { has, statesOf } from './scenario.ts';
import { situations } from './table.ts';

describe.each(ALL_DRIVERS)('$title', (cli) => {
  for (const scenario of SCENARIOS.filter((each) => has(each, cli) && !each.gaps?.[cli.name])) {
    const states = statesOf(scenario, cli);
    test(`${scenario.name}: ${states.join(', ')}`, async () => {
      expect(await replay(cli, readRecording(recordingPath(cli, scenario)))).toEqual(states);
    });
  }
});

test('every case has given its declared states in a recorded run', () => {
  const isUnproven = (each) => each && !['right', 'gap'].includes(each.verdict);
  expect(
    situations()
      .filter(({ cases }) => cases.some(isUnproven))
      .map(({ title }) => title),
  ).toEqual([]);
});
