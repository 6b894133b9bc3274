import { createSession } from '../../test/harness/session.ts';
import { gone } from '../../test/harness/tab.ts';
import { call } from '../../test/mock/replies.ts';
import { approve, dialog, finish, slowAnswer } from '../../test/scenarios/steps.ts';
import { percentile } from '../row.ts';
import { forEachCli, withUser } from '../sessions.ts';

/** With 20 or fewer, the 95th percentile of the outcomes would be the worst one. */
const TURNS = 40;
/** Claude Code and Codex hold a dialog back after a key press, which would flatter the mark. */
const TYPING_MS = 1100;
const KINDS = [
  { what: '`running` and `waiting`', states: ['running', 'waiting'], target: 100 },
  { what: 'outcomes', states: ['completed'], target: 200 },
];

const measure = (cli) =>
  withUser(cli, { plugin: true }, async (sandbox) => {
    const session = await createSession(sandbox, cli).start();
    for (let turn = 0; turn < TURNS; turn++) {
      const reply = slowAnswer();
      const work = sandbox.work();
      const request = Object.assign(call(cli.tools.guarded(work.command)), { hold: 'before' });
      await session.prompt(request, reply);
      await session.stays(TYPING_MS);
      request.release();
      await dialog(session);
      await approve(session, work);
      await finish(session, reply);
      await session.tab.sees(gone(cli.cues.busy));
    }
    const lags = session.changes().map(({ state, at }, index) => ({ state, ms: at - session.moments[index].at }));
    return KINDS.map(({ what, states, target }) => {
      const p95 = percentile(
        lags.filter(({ state }) => states.includes(state)).map(({ ms }) => ms),
        0.95,
      );
      return {
        what: `${cli.title}: ${what}, p95`,
        baseline: 'its screen',
        dirigo: `${p95.toFixed(0)} ms`,
        target: `${target} ms`,
        met: p95 <= target,
      };
    });
  });

export default () => forEachCli(measure);
