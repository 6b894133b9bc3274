import { join } from 'node:path';
import { call } from '../../test/mock/replies.ts';
import { median } from '../row.ts';
import { forEachCli, timeTurn, withPair } from '../sessions.ts';

const PROMPTS = 40;
const TOOL_TURNS = 10;
const TOOL_CALLS = 50;

/** Each side's times, after a round to warm up. Which side goes first alternates. */
async function alternate(pair, rounds, time) {
  const times = [[], []];
  for (let round = 0; round <= rounds; round++) {
    for (const side of round % 2 ? [0, 1] : [1, 0]) times[side].push(await time(pair[side]));
  }
  const [bare, plugged] = times.map((list) => list.slice(1));
  // Turns slow down as the conversation grows, so each is compared with its own twin.
  return { bare: median(bare), added: median(plugged.map((time, round) => time - bare[round])) };
}

const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;

async function enter(cli) {
  const { bare, added } = await withPair(cli, (pair) =>
    alternate(pair, PROMPTS, async (session) => {
      const { entered, first } = await timeTurn(session);
      return first - entered;
    }),
  );
  const what = `${cli.title}: Enter to the model request`;
  return { what, baseline: `${bare.toFixed(1)} ms`, dirigo: `${signed(added)} ms`, target: '+5 ms', met: added <= 5 };
}

async function tools(cli) {
  let count = 0;
  const { bare, added } = await withPair(cli, (pair) =>
    alternate(pair, TOOL_TURNS, async (session) => {
      session.sandbox.write(join(session.sandbox.project, 'noop.sh'), '');
      // The arguments differ, or a CLI would take the calls for a loop.
      const calls = Array.from({ length: TOOL_CALLS }, () => call(cli.tools.allowed(`./noop.sh ${++count}`)));
      const { entered, last } = await timeTurn(session, ...calls);
      return last - entered;
    }),
  );
  const share = (100 * added) / bare;
  const what = `${cli.title}: a turn of ${TOOL_CALLS} tool calls`;
  return { what, baseline: `${bare.toFixed(0)} ms`, dirigo: `${signed(share)}%`, target: '+2%', met: share <= 2 };
}

export default () => forEachCli(async (cli) => [await enter(cli), await tools(cli)]);
