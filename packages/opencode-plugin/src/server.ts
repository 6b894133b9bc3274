import { isMainThread } from 'node:worker_threads';
import type { Hooks } from '@opencode-ai/plugin';
import { onCtrlC } from './ctrl-c.ts';
import { INTERRUPTED, type Reader } from './events.ts';
import { READERS } from './events-v1.ts';
import { whenClaimed } from './hand-over.ts';
import { modeOf } from './mode.ts';
import { log, openTab, type Tab } from './tab.ts';

const readers = new Map<string, Reader>(Object.entries(READERS));

/** Reports for all the directories that this process serves. Gives the function that adds one. */
export function createServer(): () => Hooks {
  const mode = modeOf(process.argv.slice(2), !isMainThread);
  const headless = mode === 'headless';
  const ignored = new Set<string>();
  /** For each directory, its sessions that are at work. */
  const directories = new Set<Set<string>>();
  let tab: Tab | undefined;
  let stopListening: (() => void) | undefined;

  function open() {
    if (mode === 'server') return log('silent: the clients of this process are not in its tab');
    tab = openTab();
    if (tab) stopListening = headless ? onCtrlC(interrupt) : whenClaimed(giveWay);
  }

  async function close() {
    const closing = tab?.close({ keep: headless ? 'outcome' : undefined });
    stopListening?.();
    tab = stopListening = undefined;
    await closing;
  }

  function giveWay() {
    log('silent: the TUI plugin reports');
    void close();
  }

  function interrupt() {
    for (const session of [...directories].flatMap((working) => [...working])) {
      tab?.feed({ type: 'idle', session, outcome: INTERRUPTED });
    }
    return close();
  }

  function read(type: string, properties: unknown) {
    const event = readers.get(type)?.(properties);
    if (!event && !ignored.has(type)) {
      ignored.add(type);
      log(`ignored ${type} (said once)`);
    }
    // `opencode run` answers every permission by itself.
    return headless && event?.type === 'asked' ? undefined : event;
  }

  return () => {
    const working = new Set<string>();
    if (directories.add(working).size === 1) open();
    return {
      async event({ event: raw }) {
        const event = tab && read(raw?.type, raw?.properties);
        if (!event) return;
        if (event.type === 'busy') working.add(event.session);
        if (event.type === 'idle') working.delete(event.session);
        tab?.feed(event);
      },
      async dispose() {
        for (const session of working) tab?.feed({ type: 'gone', session });
        directories.delete(working);
        if (directories.size === 0) await close();
      },
    };
  };
}
