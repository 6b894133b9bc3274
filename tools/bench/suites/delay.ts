import { join } from 'node:path';
import { answer, call } from '../../../test/harness/mock/replies.ts';
import { sleep } from '../../../test/harness/until.ts';
import { median } from '../row.ts';
import { forEachCli, seeEnd, timeTurn, withPair } from '../sessions.ts';

/** Two bare processes of one CLI differ by about 2%, which is the whole target, so each figure comes from many. */
const PAIRS = 20;
/** One prompt can vary by twice the target. */
const PROMPTS = 10;
const TOOL_CALLS = 50;
/** Between the two sides' calls, so that what one leaves running is not charged to the other. */
const PAUSE_MS = 30;

const inTurns = (round: number) => (round % 2 ? [0, 1] : [1, 0]);

/** Each side's time from Enter to the request. */
async function timePrompt(pair, round: number) {
  const times = [];
  for (const side of inTurns(round)) {
    const { entered, requested } = await timeTurn(pair[side]);
    times[side] = requested - entered;
  }
  return times;
}

/** Each side's time for a turn, less the model's. They advance call by call, since the machine's speed drifts. */
async function timeTools(pair, round: number) {
  const scripts = pair.map(({ cli }) => [
    // The arguments differ, or a CLI would take the calls for a loop.
    ...Array.from({ length: TOOL_CALLS }, (_, n) => call(cli.tools.allowed(`./noop.sh ${round} ${n}`))),
    answer(),
  ]);
  for (const reply of scripts.flat()) reply.hold = 'before';
  const times = [0, 0];
  for (let step = 0; step <= TOOL_CALLS; step++) {
    for (const side of inTurns(round + step)) {
      const [{ tab, model }, script] = [pair[side], scripts[side]];
      const start = step === 0 ? await tab.submit(model.script(...script)) : performance.now();
      script[step - 1]?.release();
      times[side] += (await script[step].requested) - start;
      await sleep(PAUSE_MS);
    }
  }
  for (const [side, session] of pair.entries()) {
    scripts[side].at(-1).release();
    await seeEnd(session, scripts[side].at(-1));
  }
  return times;
}

async function timePair(pair, index: number) {
  for (const { sandbox } of pair) sandbox.write(join(sandbox.project, 'noop.sh'), '');
  const prompts = [];
  for (let round = 0; round <= PROMPTS; round++) prompts.push(await timePrompt(pair, index + round));
  return { prompts: prompts.slice(1), turns: [await timeTools(pair, index)] };
}

function standardError(values: number[]) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return Math.hypot(...values.map((value) => value - mean)) / Math.sqrt(values.length * (values.length - 1));
}

const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;

/** Turns slow down as the conversation grows, so each is compared with its own twin. */
function rowOf(what: string, byPair: number[][][], added, target: number, unit: string) {
  const [all, each] = [median(byPair.flat().map(added)), byPair.map((twins) => median(twins.map(added)))];
  return {
    what,
    baseline: `${median(byPair.flat().map(([bare]) => bare)).toFixed(0)} ms`,
    dirigo: `${signed(all)}${unit} ± ${standardError(each).toFixed(1)}`,
    target: `+${target}${unit}`,
    met: all <= target,
  };
}

export default () =>
  forEachCli(async (cli) => {
    const runs = [];
    while (runs.length < PAIRS) runs.push(await withPair(cli, (pair) => timePair(pair, runs.length)));
    const [prompts, turns] = ['prompts', 'turns'].map((kind) => runs.map((run) => run[kind]));
    return [
      rowOf(`${cli.title}: Enter to the model request`, prompts, ([bare, ours]) => ours - bare, 5, ' ms'),
      rowOf(
        `${cli.title}: a turn of ${TOOL_CALLS} tool calls`,
        turns,
        ([bare, ours]) => 100 * (ours / bare - 1),
        2,
        '%',
      ),
    ];
  });
