import { answer } from '../../../test/harness/mock/replies.ts';
import { createSession } from '../../../test/harness/session.ts';
import { sleep } from '../../../test/harness/until.ts';
import { forEachCli, withUsers } from '../sessions.ts';
import { inTurns, rowOf } from '../twins.ts';

const ROUNDS = 7;
/** What one side leaves running must not be charged to the other. */
const PAUSE_MS = 300;

/** From the shell's command to the moment that the TUI takes a prompt. */
async function timeStart(session) {
  const start = performance.now();
  session.launch(session.cli.command);
  const ms = (await session.cli.ready(session.tab)) - start;
  await sleep(PAUSE_MS);
  await session.cli.keys.exit(session.tab);
  await session.tab.sees(session.exited);
  return ms;
}

/** From the shell's command to its next prompt, with a model that answers at once. */
async function timeHeadless(session) {
  const [reply, start] = [answer(), performance.now()];
  session.launch(session.cli.headless(session.model.script(reply)));
  await reply.requested;
  return (await session.tab.sees(session.exited)) - start;
}

async function twinsOf(pair, time) {
  const twins = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const times = [];
    for (const side of inTurns(round)) {
      times[side] = await time(pair[side]);
      await sleep(PAUSE_MS);
    }
    twins.push([times]);
  }
  // The first round fills caches and answers the dialogs of a first start.
  return twins.slice(1);
}

export default () =>
  forEachCli((cli) =>
    withUsers(cli, async (sandboxes) => {
      const pair = sandboxes.map((sandbox) => createSession(sandbox, cli));
      return [
        rowOf(`${cli.title}: start`, await twinsOf(pair, timeStart), 50, ' ms'),
        rowOf(`${cli.title}: a headless run`, await twinsOf(pair, timeHeadless), 100, ' ms'),
      ];
    }),
  );
