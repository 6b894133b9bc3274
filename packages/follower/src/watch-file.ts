import { existsSync, type FSWatcher, statSync, watch } from 'node:fs';
import { basename, dirname } from 'node:path';
import { POLL_MS, WATCH_REST_MS } from './timing.ts';

/**
 * Calls `onChange` whenever `path` may have changed, and gives the function that stops this. The path need not exist
 * yet, and may be replaced. `onChange` must not throw.
 */
export function watchFile(path: string, onChange: () => void): () => void {
  let watcher: FSWatcher | undefined;
  let timer: NodeJS.Timeout | undefined;

  function stop(): void {
    clearTimeout(timer);
    watcher?.close();
  }

  /** Watches `target`, or the nearest folder above it that exists. Gives whether that worked. */
  function arm(target: string, missing?: string): boolean {
    if (!existsSync(target)) return arm(dirname(target), basename(target));
    const concerns = (name: string | null) => !missing || !name || name === missing || name === basename(target);
    try {
      // macOS starts to watch a folder on another thread at no known time, and cannot watch a terminal.
      if (process.platform !== 'linux' && !statSync(target).isFile()) return false;
      watcher = watch(target, (_, name) => concerns(name) && rest()).on('error', rest);
      return true;
    } catch {
      // The target has just gone, or the user has no watches left.
      return false;
    }
  }

  function rest(): void {
    stop();
    timer = setTimeout(resume, WATCH_REST_MS);
    onChange();
  }

  function resume(): void {
    if (!arm(path)) timer = setTimeout(resume, POLL_MS);
    // What was written while nothing watched raised no event.
    onChange();
  }

  timer = setTimeout(resume);
  return stop;
}
