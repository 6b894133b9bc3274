import { test } from 'vitest';
import { copilot } from '../../harness/drivers/copilot.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startSession } from '../../harness/session.ts';
import { gone } from '../../harness/tab.ts';
import { sleep } from '../../harness/until.ts';
import { slowAnswer } from '../../scenarios/steps.ts';

const cli = copilot();

test('after Ctrl-C just as the answer ends, the mark says whether Copilot took the interrupt', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, cli);
    const { tab } = session;
    // Copilot takes the interrupt only in the few milliseconds between the answer and its stop hooks.
    for (let delay = 8; delay < 28; delay += 2) {
      const reply = slowAnswer();
      await session.prompt(reply);
      await tab.sees(reply.opening);
      reply.release();
      await sleep(delay);
      cli.keys.interrupt(tab);
      const at = await tab.sees(gone(cli.cues.busy));
      // A second Ctrl-C within this time would make an idle Copilot exit.
      await sleep(2000);
      const rest = tab.screen().split(reply.opening.trim()).at(-1);
      const isAnswered = rest.includes(reply.closing.trim()) && !rest.includes(cli.cues.interrupted.notice);
      await session.expect(isAnswered && !cli.tookLateInterrupt(sandbox) ? 'completed' : 'interrupted', at);
    }
  }));
