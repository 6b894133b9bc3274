import { expect, test } from 'vitest';
import { createWaiting } from '../src/status/waiting.ts';

/** Each step is like `a running`, `a idle`, `a gone`, `a unknown` or `a dies`. Those before `|` are there at the start. */
function play(wish, script: string) {
  const waiting = createWaiting(wish, 100);
  const last = {};
  let since = 1;
  function agentOf(step: string) {
    const [id, what] = step.trim().split(' ');
    const isState = !['idle', 'gone', 'unknown', 'dies'].includes(what);
    return { id, source: id, pid: id.charCodeAt(0) - 96, state: isState ? what : null, since: since++, [what]: true };
  }
  const [present, changes] = script.split('|').map((part) =>
    part
      .split(',')
      .filter((step) => step.trim())
      .map(agentOf),
  );
  waiting.begin(present, 200);
  for (const agent of present) last[agent.id] = agent;
  for (const agent of changes) {
    expect(waiting.result(), `it was over before ${agent.id}'s change`).toBe(undefined);
    if (agent.dies) waiting.lose(agent.pid);
    else waiting.change(agent, last[agent.id]);
    last[agent.id] = agent;
  }
  const result = waiting.result();
  return (
    result &&
    [result.isComplete ? 'found' : 'gone', ...result.found.map(({ id, state }) => `${id} ${state}`)].join(', ')
  );
}

test.each([
  [{}, '|', undefined],
  [{}, 'a running, b running | a idle, b gone', 'gone'],
  [{}, 'a idle | a gone, b running, b failed', 'found, b failed'],
  [{}, 'a running | a unknown, a completed', 'found, a completed'],
  [{}, 'a running | a unknown, a gone', 'gone'],
  [{ pid: [1] }, 'a idle | a gone', 'gone'],
  [{ pid: [1, 2] }, '| a dies, b running, b waiting', 'found, b waiting'],
  [{ next: true }, 'a completed | a running, a completed', 'found, a completed'],
  [{ all: true }, '|', undefined],
  [{ all: true }, 'a completed, b running, c idle | a running, b failed', 'found, a completed, b failed'],
  [{ all: true }, 'a running, b running | a gone, b failed', 'gone, b failed'],
  [{ all: true }, 'a completed, b running | a gone, b failed', 'found, a completed, b failed'],
  [{ all: true, pid: [1, 2] }, 'a completed | b running, b completed', 'found, a completed, b completed'],
  [{ all: true, next: true }, 'a idle, b failed | b running, b failed, a waiting', 'found, b failed, a waiting'],
])('waiting for %j through "%s" gives %s', (wish, script, result) => expect(play(wish, script)).toBe(result));
