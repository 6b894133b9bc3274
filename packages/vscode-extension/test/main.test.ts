// The whole extension, in a stand-in for the editor that has one terminal and an open Agents view.
import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createReporter } from '@dirigo/reporter';
import { clock, recordsOf } from '@dirigo/reporter/node';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../../../test/harness/paths.ts';
import { activate } from '../src/main.ts';

const counts = vi.hoisted(() => ({ text: '', show() {}, hide() {} }));

vi.mock('vscode', () => {
  const disposable = () => ({ dispose() {} });
  /** Every method that is not named takes a listener or a provider, and never calls it. */
  const quiet = (known = {}) => new Proxy(known, { get: (_, name) => (name in known ? known[name] : disposable) });
  class Plain {
    fire() {}
  }
  return {
    window: quiet({
      state: {},
      terminals: [{ processId: Promise.resolve(undefined) }],
      tabGroups: quiet({ activeTabGroup: {} }),
      createTreeView: () => quiet({ visible: true }),
      createStatusBarItem: () => counts,
    }),
    commands: quiet(),
    workspace: { getConfiguration: () => new Map() },
    Disposable: { from: disposable },
    EventEmitter: Plain,
    ThemeColor: Plain,
    StatusBarAlignment: {},
    TextEditorSelectionChangeKind: {},
  };
});

test('it has no timer while no agent is listed', async () => {
  const folder = temporaryFolder();
  vi.stubEnv('XDG_CACHE_HOME', folder).stubGlobal('DIRIGO_CLIS', []);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  const subscriptions = [];
  onTestFinished(() => {
    for (const part of subscriptions) part.dispose();
    vi.useRealTimers().unstubAllEnvs().unstubAllGlobals();
    rmSync(folder, { recursive: true });
  });
  /** The timers that are left once those of this moment have run. */
  async function timersWhenCounting(text: string) {
    while (counts.text.trim() !== text) await sleep(10);
    await vi.runOnlyPendingTimersAsync();
    return vi.getTimerCount();
  }

  activate({ subscriptions, environmentVariableCollection: { replace() {} } });
  expect(await timersWhenCounting('')).toBe(0);

  const env = { ...process.env, DIRIGO_OUTPUTS: 'status', TMUX: undefined };
  const host = { clock, log() {}, write() {}, tmux: async () => '', records: recordsOf(env) };
  const reporter = createReporter({ source: 'script', env, record: { key: 'one', owner: process.pid } }, host);
  reporter.report({ state: 'running' });
  expect(await timersWhenCounting('● 1')).toBeGreaterThan(0);

  await reporter.close();
  expect(await timersWhenCounting('')).toBe(0);
}, 30_000);
