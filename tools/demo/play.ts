import { driverOf } from '../../test/harness/drivers/index.ts';
import { createSandbox } from '../../test/harness/sandbox.ts';
import { createSession } from '../../test/harness/session.ts';
import { sleep } from '../../test/harness/until.ts';
import {
  approve,
  askPermission,
  exit,
  failedTurn,
  finish,
  interruptedTurn,
  slowAnswer,
} from '../../test/scenarios/steps.ts';
import { createView } from './view.ts';

/** Time for a person to take in each state. */
const PAUSE_MS = 900;

const sandbox = await createSandbox();
const { script } = sandbox.model;
sandbox.model.script = (...replies) => `Build the project (${script(...replies)})`;
const sessions = [];
/** By session: why its CLI could not go on. */
const stopped = new Map();
const view = createView(sessions, stopped);

async function end(code: number, error?: unknown) {
  view.close();
  if (error) console.error(error);
  await sandbox.close();
  process.exit(code);
}
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => end(130));

async function inEachTab(caption: string, act) {
  for (const session of sessions) {
    if (stopped.has(session)) continue;
    view.focus(session, caption);
    await act(session).catch((error) => stopped.set(session, error.message));
    await sleep(PAUSE_MS);
  }
}

try {
  const clis = process.argv.slice(2).map(driverOf);
  for (const cli of clis) sandbox.add(cli);
  for (const cli of clis) {
    const session = createSession(sandbox, cli, sandbox.openTab({ cols: view.columns }));
    // The demo shows the marks that come, and judges none of them.
    session.mistakes = [];
    sessions.push(session);
  }
  view.open();

  const pending = new Map();
  // Each CLI gets its mark before the next is installed, so that the first mark comes soon.
  await inEachTab(
    'Each real CLI starts against a mock model, in a throwaway home, and asks to run a command',
    async (session) => {
      await sandbox.install(session.cli);
      await session.start();
      const reply = slowAnswer();
      pending.set(session, { reply, work: await askPermission(session, reply) });
    },
  );
  await inEachTab('Approved: the mark moves at the key press', async (session) => {
    const { reply, work } = pending.get(session);
    await approve(session, work);
    await finish(session, reply);
  });
  await inEachTab('The API fails, and the tab does not say "done"', (session) => failedTurn(session));
  await inEachTab('Interrupted, and the tab does not stick on "running"', interruptedTurn);
  await inEachTab('Exit clears the mark', exit);
  await end(stopped.size === sessions.length ? 1 : 0);
} catch (error) {
  await end(1, error);
}
