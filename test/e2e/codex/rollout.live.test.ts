import { appendFileSync, copyFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { diagnoseRollout } from '../../../packages/codex-hooks/src/doctor.ts';
import { codex } from '../../harness/drivers/codex.ts';
import { failure } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startSession } from '../../harness/session.ts';
import { both, gone } from '../../harness/tab.ts';
import { until } from '../../harness/until.ts';
import { approvedTurn, failedTurn, interruptedTurn, plainTurn, promptThen, slowAnswer } from '../../scenarios/steps.ts';

/** With its rollout gone, Codex itself works on for a second after the answer. */
async function finish(session, reply) {
  await reply.requested;
  await session.stays();
  reply.release();
  await session.expect('completed', both(reply.closing, gone(session.cli.cues.busy)));
}

/** Damages the rollout in the middle of a turn, which must still end as completed. Gives its path. */
async function turnWith(session, damage: (path: string) => void) {
  const reply = slowAnswer();
  await session.prompt(reply);
  await session.tab.sees(reply.opening);
  const path = /"file":"(.*?)"/.exec(session.sandbox.log())[1];
  damage(path);
  await finish(session, reply);
  await session.stays();
  return path;
}

function replaceWith(path: string, write: (copy: string) => void) {
  write(`${path}.new`);
  renameSync(`${path}.new`, path);
}

test('a rollout that is truncated, or grows to 500 MB, is followed on, failures included', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, codex());
    await plainTurn(session);
    expect(diagnoseRollout(sandbox.env)).toEqual([]);
    await turnWith(session, (path) => truncateSync(path, 0));
    await turnWith(session, (path) => {
      truncateSync(path, 500_000_000);
      appendFileSync(path, '\n');
    });
    await failedTurn(session);
  }));

test('with the rollout replaced, missing or in an unknown format, hooks carry on, and a failure is cleared', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, codex());
    await turnWith(session, (path) => replaceWith(path, (copy) => copyFileSync(path, copy)));
    await turnWith(session, rmSync);
    const path = await turnWith(session, (path) => writeFileSync(path, '{"v":9,"kind":"turn.begin"}\n\0\0\n'));
    expect(diagnoseRollout(sandbox.env)).toMatchObject([
      { id: 'unreadable-session', text: expect.stringContaining(basename(path)) },
    ]);

    await approvedTurn(session);
    await session.stays();
    await interruptedTurn(session);
    await session.stays();

    await promptThen(session, failure(400));
    await session.tab.sees(session.cli.cues.failed);
    await until(() => session.tab.states().at(-1) !== 'running', 'the mark moved');
    await session.expect('cleared', performance.now());
    await plainTurn(session);
  }));
