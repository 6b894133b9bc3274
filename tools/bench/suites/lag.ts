import { call } from '../../../test/harness/mock/replies.ts';
import { createSession } from '../../../test/harness/session.ts';
import { gone } from '../../../test/harness/tab.ts';
import { approve, dialog, failedTurn, finish, interruptedTurn, slowAnswer } from '../../../test/scenarios/steps.ts';
import { percentile } from '../row.ts';
import { forEachCli, withUser } from '../sessions.ts';

/** Of each ending. With 20 or fewer, the 95th percentile would be the worst one. */
const TURNS = 21;
/** Claude Code and Codex hold a dialog back after a key press, which would flatter the mark. */
const TYPING_MS = 1100;

async function complete(session) {
  const { cli, sandbox } = session;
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

// These two go by the spinner, since their messages are still on the screen from the turn before.
const fail = (session) => failedTurn(session, 400, 'error', gone(session.cli.cues.busy));
const stop = (session) => interruptedTurn(session, gone(session.cli.cues.busy));

const TARGETS_MS = { running: 150, waiting: 150, completed: 250, failed: 250, interrupted: 250 };
const ROUNDS = [
  { play: complete, states: ['running', 'waiting', 'completed'] },
  { play: fail, states: ['failed'] },
  { play: stop, states: ['interrupted'] },
];

/** Plays a kind of turn, and gives how late each of its marks was. */
async function lagsOf(session, play) {
  const first = session.moments.length;
  for (let turn = 0; turn < TURNS; turn++) await play(session);
  const lags = session.changes().map(({ state, at }, index) => ({ state, ms: at - session.moments[index].at }));
  return lags.slice(first);
}

const measure = (cli) =>
  withUser(cli, { plugin: true }, async (sandbox) => {
    const session = await createSession(sandbox, cli).start();
    const rows = [];
    for (const { play, states } of ROUNDS) {
      const lags = await lagsOf(session, play);
      for (const state of states) {
        const target = TARGETS_MS[state];
        const times = lags.filter((lag) => lag.state === state).map(({ ms }) => ms);
        const p95 = percentile(times, 0.95);
        rows.push({
          what: `${cli.title}: \`${state}\`, p95`,
          baseline: 'its screen',
          dirigo: `${p95.toFixed(0)} ms`,
          target: `${target} ms`,
          met: p95 <= target,
        });
      }
    }
    return rows;
  });

export default () => forEachCli(measure, { atOnce: 2 });
