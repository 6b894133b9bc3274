import { processes } from '@dirigo/reporter/node';
import { afterEach, expect, test, vi } from 'vitest';
import { expectCommand, lookForApprovals } from '../src/approvals.ts';
import { UNATTENDED_MS } from '../src/timing.ts';
import { watch } from '../src/watch.ts';

afterEach(() => vi.restoreAllMocks());

/** The approvals seen when a process with the dialog's command shows these variables, one set at each look. */
function approvalsWith(...looks) {
  const open = { calls: [], dialogs: [{ key: 'k', dialog: 'permission' }] };
  const tab = { facts: { threads: [{ thread: 'mine', host: 1, open }] }, dispatch: vi.fn() };
  const list = vi.spyOn(processes, 'children').mockReturnValue([]);
  expectCommand(tab, 1, 'k', 'make all');
  list.mockReturnValue([{ pid: 2, parent: 1, command: 'make all' }]);
  for (const env of looks) {
    vi.spyOn(processes, 'env').mockReturnValue(env);
    lookForApprovals(tab);
  }
  return tab.dispatch.mock.calls.length;
}

test("another tab's command, caught with no variables in the middle of an exec, is no approval", () => {
  expect(approvalsWith({}, { CODEX_THREAD_ID: 'other' })).toBe(0);
  expect(approvalsWith({}, { CODEX_THREAD_ID: 'mine' })).toBe(1);
});

test('a command whose variables stay hidden, as on macOS, is known by its words', () => {
  expect(approvalsWith({}, {})).toBe(1);
});

test('an open approval lists only the children of Codex, and seldom while no key is pressed', () => {
  vi.useFakeTimers();
  const open = { calls: [], dialogs: [{ key: 'k', dialog: 'permission' }] };
  // No process has this pid, so its count of reads never changes.
  const tab = { process: { pid: -1 }, facts: { threads: [{ thread: 'mine', host: process.pid, open }] } };
  const [list, children] = ['list', 'children'].map((name) => vi.spyOn(processes, name).mockReturnValue([]));
  const { look, close } = watch(tab);
  const wait = (ms) => {
    for (let past = 0; past < ms; past += 500) {
      vi.advanceTimersByTime(500);
      look();
    }
  };
  expectCommand(tab, process.pid, 'k', 'make all');
  wait(UNATTENDED_MS);
  children.mockClear();
  wait(3 * UNATTENDED_MS);
  close();
  expect([vi.getTimerCount(), list.mock.calls, children.mock.calls]).toEqual([0, [], Array(3).fill([process.pid])]);
  vi.useRealTimers();
});
