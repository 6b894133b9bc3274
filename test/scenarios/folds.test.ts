import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { among } from '../harness/drivers/driver.ts';
import { ALL_DRIVERS } from '../harness/drivers/index.ts';
import { readRecording, recordingPath } from '../harness/recording.ts';
import { SCENARIOS } from './index.ts';
import { has } from './scenario.ts';

const SEED = 20_261_226;
const RUNS = 300;

const mishaps = fc.array(fc.tuple(fc.constantFrom('repeat', 'lose', 'swap'), fc.nat()), { minLength: 1, maxLength: 8 });
const SAMPLES = fc.sample(mishaps, { seed: SEED, numRuns: RUNS });

function disturb(clean, { ends, opens = among(), causes = among() }, chosen) {
  const events = [...clean];
  for (const [mishap, place] of chosen) {
    const at = place % events.length;
    const [one, next] = events.slice(at);
    if (mishap === 'repeat') events.splice(at, 0, one);
    if (causes(one, clean)) continue;
    if (mishap === 'lose' && !ends(one)) events.splice(at, 1);
    if (mishap === 'swap' && next && !(opens(one) && ends(next))) events.splice(at, 2, next, one);
  }
  return events;
}

describe.each(ALL_DRIVERS)(
  'with events repeated, lost or swapped, nothing on $title stays running or waiting',
  (cli) => {
    const { fold } = cli;
    const isBusy = (events) => /running|waiting/.test(fold.activity(events.reduce(fold.step, fold.initial))?.state);

    for (const scenario of SCENARIOS.filter((each) => has(each, cli) && !each.gaps?.[cli.name])) {
      const rows = readRecording(recordingPath(cli, scenario));
      const events = rows.slice(rows.findLastIndex(({ begin }) => begin)).flatMap(({ event }) => event ?? []);
      // A CLI that exits mid-turn never reports that turn's end.
      if (isBusy(events) || !events.some(cli.eventKinds.ends)) continue;

      test(`after ${scenario.name}`, () => {
        const stuck = SAMPLES.map((chosen) => disturb(events, cli.eventKinds, chosen)).filter(isBusy);
        expect(stuck.map((disturbed) => disturbed.map((event) => event.status ?? event.type).join(' '))).toEqual([]);
      });
    }
  },
);
