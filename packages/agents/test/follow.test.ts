import { afterEach, expect, test, vi } from 'vitest';
import { startStandIn } from '../../../test/e2e/status/stand-in.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { followAgents } from '../src/follow.ts';
import { LAST_WRITE_MS, POLL_MS } from '../src/timing.ts';

afterEach(() => vi.unstubAllEnvs());

/** Follows the sandbox's list on a clock that only `use` moves. */
const withFollowing = (state: string | undefined, use) =>
  withSandbox(async (sandbox) => {
    vi.stubEnv('HOME', sandbox.home).stubEnv('XDG_CACHE_HOME', '');
    const agent = await startStandIn(sandbox, 'one');
    if (state) await agent.report(state);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
    const states = [];
    const { agents, stop } = followAgents((changed) => states.push(changed.state));
    try {
      await use({ agent, agents, states });
    } finally {
      stop();
      vi.useRealTimers();
    }
  });

test('a dead agent is off the list at once, and the outcome that its follower then writes is passed on', () =>
  withFollowing('running', async ({ agent, agents, states }) => {
    await agent.kill();
    vi.advanceTimersByTime(POLL_MS);
    expect([agents(), states]).toEqual([[], []]);
    await agent.report('completed');
    await agent.close({ keep: 'outcome' });
    vi.advanceTimersByTime(POLL_MS);
    expect(states).toEqual(['completed']);
  }));

test('a dead agent whose follower writes nothing more is cleared', () =>
  withFollowing('running', async ({ agent, states }) => {
    await agent.kill();
    vi.advanceTimersByTime(LAST_WRITE_MS + 2 * POLL_MS);
    expect(states).toEqual([null]);
  }));

test('an empty list keeps no timer', () =>
  withFollowing(undefined, () => {
    vi.advanceTimersByTime(POLL_MS);
    expect(vi.getTimerCount()).toBe(0);
  }));
