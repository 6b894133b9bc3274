// Node cannot watch a terminal for input. But a TUI redraws after each key press, and that can be watched.
import { type FSWatcher, watch } from 'node:fs';
import type { ProcessInfo } from '@dirigo/reporter/node';
import { readBy, timesOf } from './terminal-use.ts';
import { BLINK_MS } from './timing.ts';

/** An open dialog redraws once a second, but a spinner beside it 25 times. Watching stops after this many in a row. */
const MAX_REDRAWS = 50;

export interface KeyWatch {
  /** The follower calls this at each sweep. It stands in for the watch while there is none. */
  check(): void;
  close(): void;
}

/** Calls `onActivity` at each redraw and each check, with whether the TUI has read a key since the last call. */
export function watchKeys(tui: ProcessInfo, onActivity: (isKey: boolean) => void): KeyWatch {
  const input = () => readBy(tui.pid) ?? timesOf(tui).readAt;
  let lastInput = input();
  let watcher: FSWatcher | undefined;
  /** The redraws since the last key press, less one for each check. */
  let redraws = 0;
  let drawnAt = 0;

  function notify(): void {
    const before = lastInput;
    lastInput = input();
    if (lastInput !== before) redraws = 0;
    onActivity(lastInput !== before);
  }

  function stop(): void {
    watcher?.close();
    watcher = undefined;
  }

  function start(): void {
    try {
      // macOS cannot watch a terminal.
      if (!tui.tty || process.platform !== 'linux') return;
      watcher = watch(tui.tty, () => {
        const pause = Date.now() - drawnAt;
        drawnAt += pause;
        if (pause > BLINK_MS.least && pause < BLINK_MS.most) return;
        if (++redraws > MAX_REDRAWS) stop();
        notify();
      }).on('error', stop);
    } catch {
      // The terminal has closed, or the user has no watches left.
    }
  }

  start();
  return {
    check() {
      redraws = Math.max(0, redraws - 1);
      if (!watcher && redraws === 0) start();
      if (watcher) onActivity(false);
      else notify();
    },
    close: stop,
  };
}
