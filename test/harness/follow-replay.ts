// Plays recorded events through the follower's own tab and a CLI's own watches, on a fake clock. The files, the
// processes and the terminal are made up here, so a test file must import this before any module that uses them.
import { vi } from 'vitest';
import { followTab } from '../../packages/follower/src/tab.ts';
import { SWEEP_MS } from '../../packages/follower/src/timing.ts';

const world = vi.hoisted(() => ({
  tty: '/nonexistent/tty',
  drawnAt: 0,
  onDraw: new Set<() => void>(),
  onShow(_state: string) {},
}));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const statSync = (path, options) =>
    path === world.tty ? { mtimeMs: world.drawnAt, atimeMs: 0 } : fs.statSync(path, options);
  return { ...fs, statSync };
});
vi.mock('@dirigo/reporter/node', async (original) => {
  const [node, { createReporter }] = await Promise.all([original(), import('@dirigo/reporter')]);
  const host = { clock: node.clock, log() {}, write() {}, tmux: async () => '' };
  const none = () => undefined;
  return {
    ...node,
    steady: (at = Date.now()) => at,
    isAlive: () => true,
    isToolTerminal: () => false,
    processes: { env: () => ({ TMPDIR: import.meta.dirname }), children: () => [], get: none, readCalls: none },
    openReporter: ({ source }, _tty, _log, { onShow }) =>
      createReporter({ source, env: {} }, host, {
        onShow(activity) {
          onShow(activity);
          world.onShow(activity?.state ?? 'cleared');
        },
      }),
  };
});
vi.mock('../../packages/follower/src/watch-file.ts', () => ({
  watchFile(path, onChange) {
    if (path === world.tty) world.onDraw.add(onChange);
    return () => world.onDraw.delete(onChange);
  },
}));
vi.mock('../../packages/follower/src/snapshot.ts', () => ({ idOf() {}, saveSnapshot() {}, removeSnapshot() {} }));

/** Longer than anything for which a follower waits. */
const REST_MS = 90_000;

export const isBusy = (state?: string) => state === 'running' || state === 'waiting';

/**
 * Gives each change of the mark, with its time, until long after the last row. A row has its time `t` since the epoch.
 * The TUI draws until a row that says `draws`, and the tab gets a row's `event` if that row `isHeard` with its facts.
 */
export function follow(cli, rules, rows, { headless }) {
  vi.setSystemTime(rows[0].t);
  const shown: { state: string; t: number }[] = [];
  Object.assign(world, { drawnAt: Date.now(), onShow: (state) => shown.push({ state, t: Date.now() }) });
  const descriptor = { name: cli.name, traitsOf: () => ({}) };
  const modeOf = () => (headless ? 'headless' : 'interactive');
  const own = { ...rules, cli: descriptor, fold: cli.fold, modeOf, files: undefined };
  const tab = followTab(own, '', { pid: 1, tty: world.tty }, () => {}, {});
  tab.start({ all: () => [tab] });

  function wait(until: number, draws?: boolean) {
    do {
      vi.advanceTimersByTime(Math.max(0, Math.min(SWEEP_MS, until - Date.now())));
      if (draws) world.drawnAt = Date.now();
      if (draws) for (const onDraw of [...world.onDraw]) onDraw();
      tab.sweep();
    } while (Date.now() < until && (draws || isBusy(shown.at(-1)?.state) || vi.getTimerCount() > 0));
    vi.advanceTimersByTime(Math.max(0, until - Date.now()));
  }

  for (const { t, event, draws, isHeard } of rows) {
    wait(t, draws);
    if (isHeard(tab.facts)) tab.dispatch(event);
  }
  if (headless) void tab.close('exited');
  wait(Date.now() + REST_MS);
  const changes = [...shown];
  void tab.close('lost');
  vi.clearAllTimers();
  return changes;
}
