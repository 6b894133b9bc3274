import { join } from 'node:path';
import { createTracker } from '@dirigo/protocol';
import { describe, expect, test } from 'vitest';
import { startServer } from '../../../test/e2e/tmux/server.ts';
import { needs } from '../../../test/harness/needs.ts';
import { DIRIGO } from '../../../test/harness/paths.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';

const SEND = ['node', DIRIGO, 'send'];
const AWKWARD = `a;b'"#{pid} #(date) $(date) %s \\n 設定\x07\x1b[31m\x9c;`;

async function sendIn(tab, ...command) {
  const ended = tab.run(command);
  await tab.sees(ended);
  return Number(ended.exec(tab.screen())[1]);
}

test('a state marks the tab, and a later process clears it', () =>
  withSandbox(async ({ openTab }) => {
    const tab = openTab();
    const tracker = createTracker();
    tab.pty.onData(tracker.write);
    expect(await sendIn(tab, ...SEND, 'failed', '--source', 'make')).toBe(0);
    expect(tracker.mark).toMatchObject({ source: 'make', state: 'failed' });
    await sendIn(tab, ...SEND, 'clear', '--source', 'make');
    expect([tab.states(), tracker.mark]).toEqual([['failed', 'cleared'], undefined]);
  }));

test('its text stays text, and none of it goes to a redirected stdout', () =>
  withSandbox(async ({ openTab }) => {
    const tab = openTab({ env: { TEXT: AWKWARD } });
    await sendIn(tab, 'sh', '-c', '"$@" --message "$TEXT" | wc -c', 'sh', ...SEND, 'waiting');
    expect(tab.packets).toMatchObject([{ source: 'script', message: AWKWARD }]);
    expect(tab.screen().trim()).toMatch(/^0\n\[run 1, exit 0\]$/);
  }));

test('a terminal that announced nothing gets no packet', () =>
  withSandbox(async ({ openTab }) => {
    const tab = openTab({ env: { LC_DIRIGO_ACTIVITY: undefined } });
    expect([await sendIn(tab, ...SEND, 'running'), tab.packets]).toEqual([0, []]);
  }));

test.each([
  [['runing'], 2, /Allowed choices are running, waiting, completed, failed, interrupted, clear/],
  [['running', '--source', 'My Tool'], 2, /Use 1 to 32 of a-z/],
  [[], 2, /missing required argument 'state'/],
])('send %j exits %i with the reason', (args, code, stderr) =>
  withSandbox(({ exec }) =>
    expect(exec([...SEND, ...args])).rejects.toMatchObject({ code, stderr: expect.stringMatching(stderr) }),
  ),
);

test('a misspelt output is an error, and the other outputs are still sent', () =>
  withSandbox(async ({ openTab }) => {
    const tab = openTab({ env: { DIRIGO_OUTPUTS: 'packet,progres' } });
    expect([await sendIn(tab, ...SEND, 'running'), tab.states()]).toEqual([1, ['running']]);
    expect(tab.screen()).toContain('unknown output "progres". Use packet');
  }));

test.runIf(needs('setsid'))('with no terminal it says so', () =>
  withSandbox(({ exec }) =>
    expect(exec(['setsid', '-w', ...SEND, 'running'])).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^dirigo: there is no terminal to mark/),
    }),
  ),
);

describe.runIf(needs('tmux'))('under tmux', () => {
  test("it needs only the pane's variables, its mark outlives it, and its text stays text", () =>
    withSandbox(async (sandbox) => {
      const { attach, format, tmux } = await startServer(sandbox, []);
      const tab = await attach();
      const env = { ...sandbox.env, TMUX: `${join(sandbox.root, 'tmux')},0,0`, TMUX_PANE: '%0' };
      await sandbox.exec([...SEND, 'waiting', '--message', AWKWARD], { env });
      expect(await format('%0', '#{@dirigo_state} #{@dirigo_source} [#{@dirigo_pid}]')).toBe('waiting script []');
      await sandbox.exec([...SEND, 'clear'], { env });
      expect(await tmux('show-options', '-pt', '%0')).toBe('');
      await expect.poll(() => tab.packets).toMatchObject([{ message: AWKWARD, id: '%0' }, { state: 'cleared' }]);
    }));
});
