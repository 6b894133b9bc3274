import { type Activity, connect, createReporter } from '@dirigo/reporter';
import { clock } from '@dirigo/reporter/node';
import { vi } from 'vitest';

/** Plays a recording through a CLI's fold and the reporter, on a fake clock. Gives the changes of state. */
export async function replay(cli, rows) {
  vi.useFakeTimers({ now: 0 });
  const states = [];
  let shown: Activity | undefined;
  function onShow(activity) {
    shown = activity;
    states.push(activity?.state ?? 'cleared');
  }
  const host = { clock, log() {}, write() {}, tmux: async () => '' };
  /** Those that are open. Where one takes over from another, it is the older that closes. */
  const reporters = [];
  let dispatch: (event) => void;
  let before = 0;
  for (const { t, begin, event, close } of rows) {
    // The times go back where a scenario sets the clock back.
    vi.advanceTimersByTime(Math.max(0, t - before));
    before = t;
    if (begin) {
      reporters.push(createReporter({ source: cli.name, env: {} }, host, { shown, onShow }));
      dispatch = connect(cli.fold, reporters.at(-1), host.log);
    }
    if (event) dispatch(event);
    if (close) await reporters.shift()?.close(close);
  }
  vi.advanceTimersByTime(10_000);
  vi.useRealTimers();
  // A change of reason alone leaves the mark as it is.
  return states.filter((state, index) => state !== states[index - 1]);
}
