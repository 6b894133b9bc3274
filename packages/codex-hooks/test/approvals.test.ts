import { processes } from '@dirigo/reporter/node';
import { afterEach, expect, test, vi } from 'vitest';
import { expectCommand, lookForApprovals } from '../src/approvals.ts';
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

test('an open approval sets no timer, and a look at it lists only the children of Codex', () => {
  vi.useFakeTimers();
  const open = { calls: [], dialogs: [{ key: 'k', dialog: 'permission' }] };
  const tab = { process: { pid: 1, tty: '/dev/null' }, facts: { threads: [{ thread: 'mine', host: 1, open }] } };
  const [list, children] = ['list', 'children'].map((name) => vi.spyOn(processes, name).mockReturnValue([]));
  expectCommand(tab, 1, 'k', 'make all');
  const { paths, look } = watch(tab);
  look();
  expect([vi.getTimerCount(), paths(), list.mock.calls, children.mock.calls]).toEqual([
    0,
    ['/dev/null'],
    [],
    [[1], [1]],
  ]);
  vi.useRealTimers();
});
