import { isMainThread } from 'node:worker_threads';
import { guard } from '@dirigo/reporter';
import { onCtrlC } from '@dirigo/reporter/node';
import type { Hooks } from '@opencode-ai/plugin';
import { INTERRUPTED, type Reader } from './events.ts';
import { READERS } from './events-v1.ts';
import { type Host, ownModeOf } from './host.ts';
import { onTuiAnnounced } from './precedence.ts';
import { log, openTab, type Tab } from './tab.ts';

const readers = new Map<string, Reader>(Object.entries(READERS));

/** Reports for all the directories that this process serves. Returns the function that adds one. */
export function createServer(host: Host): () => Hooks {
  // The TUI runs its server in a worker, which is given no arguments.
  const mode = isMainThread ? ownModeOf(host, process) : 'interactive';
  const headless = mode === 'headless';
  const ignored = new Set<string>();
  /** For each directory, its sessions that are running. */
  const directories = new Set<Set<string>>();
  let tab: Tab | undefined;
  let hasWorked = false;
  let stopListening: (() => void) | undefined;

  function open() {
    if (mode === 'server') return log('silent: the clients of this process are not in its tab');
    tab = openTab(host, { headless });
    if (tab) stopListening = headless ? onCtrlC(() => guard(log, interrupt)) : onTuiAnnounced(giveWay);
  }

  async function close(keep: 'outcome' | 'all' | undefined = headless ? 'outcome' : undefined) {
    const closing = tab?.close({ keep });
    stopListening?.();
    tab = stopListening = undefined;
    await closing;
  }

  function giveWay() {
    log('silent: the TUI plugin reports');
    // Both have written the same idle record, and it is now the TUI plugin's.
    guard(log, () => close(hasWorked ? undefined : 'all'));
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
    if (directories.add(working).size === 1) guard(log, open);

    function receive(event: ReturnType<typeof read> | undefined) {
      if (!event) return;
      if (event.type === 'busy') working.add(event.session);
      hasWorked ||= working.size > 0;
      if (event.type === 'idle') working.delete(event.session);
      tab?.feed(event);
    }

    async function dispose() {
      for (const session of working) tab?.feed({ type: 'gone', session });
      directories.delete(working);
      if (directories.size === 0) await close();
    }

    return {
      event: (input) => guard(log, () => receive(tab && read(input.event?.type, input.event?.properties))),
      dispose: () => guard(log, dispose),
    };
  };
}
