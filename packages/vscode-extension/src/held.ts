// The editor hands a terminal's output over only after 50 ms without any, however long that takes. So what a program
// reports while its spinner turns can stay unread for a whole turn. The device itself tells that this is happening.
import { type FSWatcher, unwatchFile, watch, watchFile } from 'node:fs';
import { DEVICE_POLL_MS, HELD_MS, STILL_MS } from './timing.ts';

/** Calls `onWrite` when something is written to a terminal, and reads none of it. Returns the function that stops this. */
export function watchWrites(tty: string, onWrite: () => void): () => void {
  // Linux reports each write, but keeps a terminal's times only to 8 s. macOS reports none, and keeps them to 1 s.
  if (process.platform === 'linux') {
    const watcher: FSWatcher = watch(tty, onWrite).on('error', () => watcher.close());
    return () => watcher.close();
  }
  watchFile(tty, { interval: DEVICE_POLL_MS }, onWrite);
  return () => unwatchFile(tty, onWrite);
}

/** Tells from the times of writes and of handovers whether the editor is holding output back. */
export function createHold() {
  let since: number | undefined;
  let lastWrite = 0;
  return {
    /**
     * Returns whether the writes have gone on for long with no handover. Only those count that began while the terminal
     * had the keyboard: a dialog is answered with a key, and a hidden window is slow to hand over anything.
     */
    written(now: number, hasKeyboard: boolean): boolean {
      if (now - lastWrite > STILL_MS) since = undefined;
      lastWrite = now;
      if (hasKeyboard) since ??= now;
      return since !== undefined && now - since >= HELD_MS;
    },
    handedOver(): void {
      since = undefined;
    },
  };
}
