import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { open } from './fake-host.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const TMUX = { TMUX: '/tmp/tmux-1/default,1,0', TMUX_PANE: '%3' };
const ONE_CLIENT = 'client 40 /dev/pts/1 xterm|%3 \n';

function stall() {
  let resume: () => void;
  const resumed = new Promise<void>((resolve) => {
    resume = resolve;
  });
  return { write: () => resumed, resume };
}

test('changes that come together are all written, in order', async () => {
  const { outputs, written } = open({});
  for (const state of ['running', 'waiting', 'failed']) outputs.show({ state });
  await outputs.close('all');
  expect(written.join().match(/working|blocked|error/g)).toEqual(['working', 'blocked', 'error']);
});

test.each([
  ['packet', '2', '"failed"'],
  ['packet', '2,paced', '"failed"'],
  ['program-status', '', 'error'],
  ['user-var', '', btoa('failed')],
  ['progress', '', '9;4;2'],
])('a stalled terminal gets one %s (%s) write, and then only the latest state', async (name, announcement, latest) => {
  const { write, resume } = stall();
  const { show, written } = open({ DIRIGO_OUTPUTS: name, LC_DIRIGO_ACTIVITY: announcement }, { write });
  for (let turn = 0; turn < 100; turn++) await show('running', 'waiting');
  await show('failed');
  await vi.advanceTimersByTimeAsync(3_600_000);
  expect(written).toHaveLength(1);
  resume();
  await vi.advanceTimersByTimeAsync(1400);
  expect(new Set(written.slice(1)).size).toBe(1);
  expect(written[1]).toContain(latest);
});

test('a stalled terminal does not hold up the tmux options', async () => {
  const { show, commands } = open({ ...TMUX, DIRIGO_OUTPUTS: 'packet,tmux' }, stall());
  await show('running', 'waiting');
  expect(commands.at(-1)).toContain("@dirigo_change 'waiting codex'");
});

test('a failed write is logged, and the next change is tried', async () => {
  const write = vi.fn().mockRejectedValueOnce(new Error('EIO'));
  const { show, logged, written } = open({}, { write });
  await show('running', 'completed');
  expect(logged).toContain('program-status failed: Error: EIO');
  expect(written).toHaveLength(2);
});

test('when tmux cannot say who is attached, nothing goes out by the variable', async () => {
  const tmux = () => Promise.reject(new Error('ENOENT'));
  const { show, written, logged } = open({ ...TMUX, LC_DIRIGO_ACTIVITY: '2' }, { tmux });
  await show('running');
  expect(written).toEqual([]);
  expect(logged).toContain('tmux-attached failed: Error: ENOENT');
});

test('an idle agent has no timer and runs nothing', async () => {
  const tmux = (args) => (args.includes('list-clients') ? ONE_CLIENT : '');
  const tabs = [open(TMUX, { tmux }), open({ LC_DIRIGO_ACTIVITY: '2', TERM: 'xterm-kitty', WT_SESSION: 'x' })];
  for (const { show } of tabs) await show('running', 'completed');
  expect(vi.getTimerCount()).toBe(0);
});
