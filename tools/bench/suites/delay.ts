import { join } from 'node:path';
import { answer, call } from '../../../test/harness/mock/replies.ts';
import { createSession } from '../../../test/harness/session.ts';
import { sleep } from '../../../test/harness/until.ts';
import { othersCpuMs } from '../cpu.ts';
import { CLIS, forEachCli, seeEnd, timeTurn, withUsers } from '../sessions.ts';
import { inTurns, rowOf } from '../twins.ts';

/** Two bare processes of one CLI differ by about 2%, so each figure comes from several. */
const PAIRS = Number(process.env.BENCH_PAIRS ?? 4);
const PROMPTS = 8;
const TOOL_CALLS = 50;
/** Between the two sides' calls, so that what one leaves running is not charged to the other. */
const PAUSE_MS = 30;

/** Grok runs a plugin's own hooks only after this command. A bare Grok lacks it. */
const RELOADED = {
  ...CLIS.find(({ name }) => name === 'grok'),
  title: 'Grok Build after `/reload-plugins`',
  async prepare({ tab }) {
    await tab.submit('/reload-plugins');
    await tab.sees(/reloaded/i);
  },
};

/** Each side's time from Enter to the request. */
async function timePrompt(pair, round: number) {
  const times = [];
  for (const side of inTurns(round)) {
    const { entered, requested } = await timeTurn(pair[side]);
    times[side] = requested - entered;
  }
  return { times };
}

/** Each side's time for a turn, less the model's. They advance call by call, since the machine's speed drifts. */
async function timeTools(pair, round: number) {
  const scripts = pair.map(({ cli }) => [
    // The arguments differ, or a CLI would take the calls for a loop.
    ...Array.from({ length: TOOL_CALLS }, (_, n) => call(cli.tools.allowed(`./noop.sh ${round} ${n}`))),
    answer(),
  ]);
  for (const reply of scripts.flat()) reply.hold = 'before';
  const [times, cpu] = [
    [0, 0],
    [0, 0],
  ];
  for (let step = 0; step <= TOOL_CALLS; step++) {
    for (const side of inTurns(round + step)) {
      const [{ tab, model }, script] = [pair[side], scripts[side]];
      const before = othersCpuMs();
      const start = step === 0 ? await tab.submit(model.script(...script)) : performance.now();
      script[step - 1]?.release();
      times[side] += (await script[step].requested) - start;
      await sleep(PAUSE_MS);
      cpu[side] += othersCpuMs() - before;
    }
  }
  for (const [side, session] of pair.entries()) {
    scripts[side].at(-1).release();
    await seeEnd(session, scripts[side].at(-1));
  }
  return { times, cpu };
}

async function timePair(cli, sandboxes, index: number) {
  const pair = [];
  for (const sandbox of sandboxes) {
    sandbox.write(join(sandbox.project, 'noop.sh'), '');
    pair.push(await createSession(sandbox, cli).start());
  }
  await timePrompt(pair, index);
  await cli.prepare?.(pair[1]);
  const prompts = [];
  for (let round = 1; round <= PROMPTS; round++) prompts.push(await timePrompt(pair, index + round));
  return { prompts, tools: [await timeTools(pair, index)] };
}

async function measure(cli) {
  const runs = [];
  while (runs.length < PAIRS) runs.push(await withUsers(cli, (sandboxes) => timePair(cli, sandboxes, runs.length)));
  // Turns slow down as the conversation grows, so each is compared with its own twin.
  const twins = (kind, figure) => runs.map((run) => run[kind].map((turn) => turn[figure]));
  return [
    rowOf(`${cli.title}: Enter to the model request`, twins('prompts', 'times'), 15, ' ms'),
    rowOf(`${cli.title}: a turn of ${TOOL_CALLS} tool calls`, twins('tools', 'times'), 3, '%'),
    rowOf(`${cli.title}: CPU time of ${TOOL_CALLS} tool calls`, twins('tools', 'cpu'), 5, '%'),
  ];
}

export default () => forEachCli(measure, { clis: [...CLIS, RELOADED] });
