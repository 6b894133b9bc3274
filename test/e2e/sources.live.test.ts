// test/scenarios/sources.test.ts takes each source away from recordings. These check on the real CLIs what it assumes.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { STILL_MS } from '../../packages/follower/src/timing.ts';
import { DRIVERS, driverOf } from '../harness/drivers/index.ts';
import { followersOf } from '../harness/helpers.ts';
import { answer, failure } from '../harness/mock/replies.ts';
import { withSandbox } from '../harness/sandbox.ts';
import { startSession } from '../harness/session.ts';
import { gone } from '../harness/tab.ts';
import { until } from '../harness/until.ts';
import { finish, slowAnswer } from '../scenarios/steps.ts';

const WITH_COMMAND_HOOKS = driverOf('claude@2.1.263');

/** Every hook of a CLI that has a follower goes through this script. */
function silenceHooks({ sandbox }) {
  const follower = /\/\S+follower\.mjs/.exec(followersOf(sandbox)[0].command)[0];
  writeFileSync(join(dirname(follower), 'forward.sh'), 'exec cat >/dev/null\n');
}

async function seeRedraws({ tab }) {
  const before = tab.chunks.length;
  await until(() => tab.chunks.length > before + 10, 'the TUI went on drawing while it waited for the model');
}

test.concurrent.each([...DRIVERS.filter(({ sources }) => sources.rules), WITH_COMMAND_HOOKS])(
  '$title redraws during a turn, and with its hooks lost meanwhile a failure neither stays running nor completes',
  (cli) =>
    withSandbox(async (sandbox) => {
      const session = await startSession(sandbox, cli);
      const refusal = failure(400, { hold: 'before' });
      await session.prompt(refusal);
      await refusal.requested;
      await session.stays(1000);
      await seeRedraws(session);
      silenceHooks(session);
      refusal.release();
      // Claude Code's status file says that a turn is over, and only a hook says how.
      await session.expect(cli === WITH_COMMAND_HOOKS ? 'interrupted' : 'failed', cli.cues.failed);
      await session.stays(1000);
    }),
);

test.concurrent('with command hooks, Claude Code is cleared when its status file is lost in mid-turn', () =>
  withSandbox(async (sandbox) => {
    const session = await startSession(sandbox, WITH_COMMAND_HOOKS);
    const refusal = failure(400, { hold: 'before' });
    await session.prompt(refusal);
    await refusal.requested;
    const folder = join(sandbox.env.CLAUDE_CONFIG_DIR, 'sessions');
    rmSync(folder, { recursive: true });
    writeFileSync(folder, '');
    await session.expect('cleared', performance.now());
    refusal.release();
    await session.tab.sees(session.cli.cues.failed);
    await session.stays(1000);
  }));

test.concurrent('with no log, an early Ctrl-C in Grok is cleared once the TUI is still, and the next turn shows', () =>
  withSandbox(async (sandbox) => {
    const follower = join(sandbox.repo, 'marketplace/grok/follower.mjs');
    sandbox.write(follower, readFileSync(follower, 'utf8').replaceAll('unified.jsonl', 'renamed.jsonl'));
    const session = await startSession(sandbox, driverOf('grok'));
    const { cli, tab } = session;
    const [held, reply] = [answer({ hold: 'before' }), slowAnswer()];
    await session.prompt(held);
    await held.requested;
    await session.stays();
    await cli.keys.interrupt(tab);
    await tab.sees(gone(cli.cues.busy));
    await until(() => tab.states().length > 1, 'the tab was cleared', 2 * STILL_MS, 500);
    await session.expect('cleared', performance.now());
    expect(sandbox.log()).toContain('its TUI has stopped drawing');
    // Grok has put the prompt back in the input box.
    tab.press('\x15');
    await session.prompt(reply);
    await finish(session, reply);
  }));
