import { expect } from 'vitest';
import { withSandbox } from '../harness/sandbox.ts';
import { type Session, startSession } from '../harness/session.ts';
import { until } from '../harness/until.ts';
import { CORE } from './core.ts';
import { type Result, saveResult } from './results.ts';
import { type Scenario, statesOf } from './scenario.ts';

/** Longer than the usual holds, so that a wrong state after the last right one is seen. */
const AFTERWARDS_MS = 1000;
/** A recording must have what the slowest source says of the last turn. Copilot's list was up to 1.4 s behind. */
const RECORDED_AFTERWARDS_MS = 3000;

const shownIn = (session: Session) => session.changes().map(({ state }) => state);

/** Plays the core scenarios one after another, in one session. */
export const playCore = (cli) =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    for (const scenario of CORE) {
      await scenario.play(session);
      await session.stays(AFTERWARDS_MS);
    }
    expect(shownIn(session)).toEqual(CORE.flatMap((scenario) => statesOf(scenario, cli)));
  });

/**
 * Plays one scenario in a session that is ready for it. With `record`, it keeps the result for the table, a failure too.
 * `place` is where the CLI runs, if not directly in a tab.
 */
export async function play(session: Session, scenario: Scenario, { gap, record, place } = {}) {
  const { cli } = session;
  const result: Partial<Result> = { verdict: 'failed', version: cli.version };
  try {
    if (gap) session.mistakes = [];
    await scenario.play(session);
    // A gap gives up early on each mark, so its last one may still be on the way.
    if (gap)
      await until(
        () => shownIn(session).length >= gap.shows.length,
        () => `[${gap.shows}], only [${shownIn(session)}]`,
      );
    await session.stays(record ? RECORDED_AFTERWARDS_MS : AFTERWARDS_MS);
    expect(shownIn(session)).toEqual(gap?.shows ?? statesOf(scenario, cli));
    if (gap) expect(session.mistakes, 'The gap has closed').not.toEqual([]);
    Object.assign(result, gap ? { verdict: 'gap' } : { verdict: 'right', lags: session.lags() });
  } finally {
    if (record) saveResult(cli, scenario, { ...result, shows: shownIn(session) }, place);
  }
}
