// Without any one source the mark may be less exact. But it must not stay busy, or call a failure `completed`.
import '../harness/follow-replay.ts';
import { describe, expect, test, vi } from 'vitest';
import { ALL_DRIVERS } from '../harness/drivers/index.ts';
import { scenarioPage } from './table.ts';
import { mistakesWithout, runsOf } from './without.ts';

async function tryWithout(cli) {
  const { rules } = (await cli.sources.rules?.()) ?? {};
  const runs = runsOf(cli);
  vi.useFakeTimers();
  const withAll = mistakesWithout(cli, rules, runs);
  const losses = cli.sources.all.map((source) => ({ source, mistakes: mistakesWithout(cli, rules, runs, source) }));
  vi.useRealTimers();
  return { cli, runs, withAll, losses, turns: runs.flatMap(({ turns }) => turns).length };
}

const trials = new Map();
function trialOf(cli) {
  if (!trials.has(cli)) trials.set(cli, tryWithout(cli));
  return trials.get(cli);
}
const textsOf = (mistakes) => mistakes.map(({ text }) => text);

describe.each(ALL_DRIVERS)('$title', (cli) => {
  test('each recorded event comes from exactly one source', async () => {
    const rows = (await trialOf(cli)).runs.flatMap(({ rows }) => rows);
    const strays = rows.filter(({ event, sources }) => sources.length !== (cli.sources.concludes?.(event) ? 0 : 1));
    expect(strays.map(({ event }) => event)).toEqual([]);
  });

  test('with every source, each turn ends', async () => {
    const { withAll, turns } = await trialOf(cli);
    expect(turns).toBeGreaterThan(0);
    expect(textsOf(withAll)).toEqual([]);
  });

  for (const [index, { title, gaps = [] }] of cli.sources.all.entries()) {
    test(`without a source, only its gaps are wrong: ${title}`, async () => {
      const { mistakes } = (await trialOf(cli)).losses[index];
      expect(textsOf(mistakes.filter((turn) => !gaps.some(({ has }) => has(turn))))).toEqual([]);
      expect(
        gaps.filter(({ has }) => !mistakes.some(has)),
        'These gaps have closed',
      ).toEqual([]);
    });
  }
});

test('the tables in the docs are current', async () => {
  const all = [];
  for (const cli of ALL_DRIVERS) all.push(await trialOf(cli));
  await expect(scenarioPage(all)).toMatchFileSnapshot('../../docs/scenarios.md');
});
