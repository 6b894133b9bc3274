import { call } from '../../../test/harness/mock/replies.ts';
import { createSession } from '../../../test/harness/session.ts';
import { gone } from '../../../test/harness/tab.ts';
import {
  approve,
  dialog,
  failedTurn,
  finish,
  interruptedTurn,
  plainTurn,
  slowAnswer,
} from '../../../test/scenarios/steps.ts';
import { median, percentile } from '../row.ts';
import { forEachCli, withUser } from '../sessions.ts';

/** Of each ending. With 20 or fewer, the 95th percentile would be the worst one. */
const TURNS = Number(process.env.BENCH_TURNS ?? 21);
/** Each is a new user's, so that no helper process runs yet. */
const FIRST_MARKS = Math.min(TURNS, 5);
const FIRST_TARGET_MS = 400;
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
  const lags = session.lags();
  return session
    .changes()
    .map(({ state }, index) => ({ state, ms: lags[index] }))
    .slice(first);
}

const rowOf = (what: string, ms: number, target: number) => ({
  what,
  baseline: 'its screen',
  dirigo: `${ms.toFixed(0)} ms`,
  target: `${target} ms`,
  met: ms <= target,
});

const firstLag = (cli) =>
  withUser(cli, { plugin: true }, async (sandbox) => {
    const session = await createSession(sandbox, cli).start();
    await plainTurn(session);
    return session.lags()[0];
  });

async function firstMark(cli) {
  const lags = [];
  while (lags.length < FIRST_MARKS) lags.push(await firstLag(cli));
  return rowOf(`${cli.title}: the first mark, median`, median(lags), FIRST_TARGET_MS);
}

const laterMarks = (cli) =>
  withUser(cli, { plugin: true }, async (sandbox) => {
    const session = await createSession(sandbox, cli).start();
    await plainTurn(session);
    await session.tab.sees(gone(cli.cues.busy));
    const rows = [];
    for (const { play, states } of ROUNDS) {
      const lags = await lagsOf(session, play);
      for (const state of states) {
        const times = lags.filter((lag) => lag.state === state).map(({ ms }) => ms);
        rows.push(rowOf(`${cli.title}: \`${state}\`, p95`, percentile(times, 0.95), TARGETS_MS[state]));
      }
    }
    return rows;
  });

export default async function measure() {
  // A first mark needs the processor, so no other CLI runs beside it.
  return [...(await forEachCli(firstMark)), ...(await forEachCli(laterMarks, { atOnce: 2 }))];
}
