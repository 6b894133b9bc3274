import { type FSWatcher, type Stats, statSync, watch } from 'node:fs';
import { dirname } from 'node:path';

export interface FileWatch {
  /** Whether a change is sure to be told. */
  readonly watching: boolean;
  /** What is at the path now, which is watched from here on. */
  look(): Stats | undefined;
  close(): void;
}

/**
 * Watches a file that need not exist yet and may be replaced, from a `look()` until `close()`. `onBegun` is for a
 * change that came just before a watch began.
 */
export function watchFile(
  path: string,
  onChange: () => void,
  onError: (error: unknown) => void,
  onBegun = onChange,
): FileWatch {
  let watcher: FSWatcher | undefined;
  let watched: number | 'folder' | undefined;
  let arming: NodeJS.Immediate | undefined;

  function close(): void {
    clearImmediate(arming);
    watcher?.close();
    watched = undefined;
  }

  /** The file itself where it exists: macOS reports an append to a folder's watcher only when the file is closed. */
  function watchFor(target: number | 'folder'): void {
    close();
    try {
      watcher = watch(target === 'folder' ? dirname(path) : path, (kind) => {
        // The next file may get the same inode.
        if (kind === 'rename' && target !== 'folder') watched = undefined;
        onChange();
      }).on('error', onError);
    } catch {
      // No folder yet, or no watches left.
      return;
    }
    watched = target;
    // What is written before the watch begins raises no event, and on macOS it begins at the loop's next poll.
    arming = setImmediate(() => {
      arming = setImmediate(onBegun);
    });
  }

  return {
    get watching() {
      // There a folder's watch begins on another thread, at no known time.
      return watched === 'folder' ? process.platform !== 'darwin' : watched !== undefined;
    },
    look() {
      const stat = statSync(path, { throwIfNoEntry: false });
      const target = stat?.ino ?? 'folder';
      if (target !== watched) watchFor(target);
      return stat;
    },
    close,
  };
}
