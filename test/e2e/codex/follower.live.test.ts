import { expect, test } from 'vitest';
import { codex } from '../../harness/drivers/codex.ts';
import { followersOf, helpersOf } from '../../harness/helpers.ts';
import { failure } from '../../harness/mock/replies.ts';
import { withSandbox } from '../../harness/sandbox.ts';
import { startSession } from '../../harness/session.ts';
import { until } from '../../harness/until.ts';
import { approve, askPermission, exit } from '../../scenarios/steps.ts';

async function killFollower(session) {
  const [{ pid }] = followersOf(session.sandbox);
  process.kill(pid, 'SIGKILL');
  await until(() => followersOf(session.sandbox).some((other) => other.pid !== pid), 'another follower started');
  await session.stays(1000);
}

test('a follower that is killed at a dialog, and again before the turn fails, comes back with no hook', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, codex());
    const refusal = failure(400, { hold: 'before' });
    const work = await askPermission(session, refusal);
    await killFollower(session);
    await approve(session, work);
    await refusal.requested;
    await killFollower(session);
    refusal.release();
    await session.expect('failed', session.cli.cues.failed);
    await exit(session);
    await until(() => helpersOf(sandbox).length === 0, 'the follower and its watchdog left');
    expect(session.tab.states()).toEqual(['running', 'waiting', 'running', 'failed', 'cleared']);
  }));
