import { spawn } from 'node:child_process';
import { chmodSync, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { guard, type Log } from '@dirigo/reporter';
import { createLog, isAlive, processes } from '@dirigo/reporter/node';
import { hasMessages, MAX_PAYLOAD_BYTES, type StoredMessage, takeLoss, takeMessages } from './inbox.ts';
import { removeLeftovers } from './leftovers.ts';
import { isReplaced, lock, unlock, WAKE_SIGNAL } from './lock.ts';
import type { Rules, Tabs, Unplaced } from './rules.ts';
import { idOf, readSnapshot, removeSnapshot, snapshotIds } from './snapshot.ts';
import { type Ending, type FollowedTab, followTab } from './tab.ts';
import { LINGER_MS, SWEEP_MS } from './timing.ts';
import { createRestarter, WATCHDOG_PID } from './watchdog.ts';

/** A hook sends this when it could not write its message. */
const LOSS_SIGNAL = 'SIGWINCH';
const OLDEST_NODE = 20;

/** Runs the follower until it has no tab left. forward.sh starts it as `node follower.mjs <state folder>`. */
export async function runFollower<Event, Facts>(rules: Rules<Event, Facts>): Promise<void> {
  const [, script = '', folder = ''] = process.argv;
  const ownLog = createLog(process.env.DIRIGO_LOG, rules.cli.name);
  // tend.sh then looks for another Node.
  if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) return;
  // It would take every other follower for dead, and delete its lock.
  if (!processes.get(process.pid)) {
    ownLog('silent: no process can be looked up, as in a sandbox');
    return unlock(folder);
  }
  const startWatchdog = rules.needsWatchdog ? createRestarter(rules.cli.name, folder) : undefined;
  const followed = new Map<string, FollowedTab<Event, Facts>>();
  const closing = new Set<Promise<void>>();
  let lastBusy = performance.now();
  let leaving = false;
  let reading = Promise.resolve();

  /** The message that is being delivered. */
  let current: StoredMessage | undefined;

  function open(id: string, log: Log, unplaced?: Unplaced): FollowedTab<Event, Facts> | undefined {
    try {
      return followed.get(id) ?? follow(id, log, unplaced);
    } finally {
      // A followed tab keeps its snapshot, in case this follower is killed before it has saved a new one.
      if (!followed.has(id)) removeSnapshot(folder, id);
    }
  }

  function follow(id: string, log: Log, unplaced?: Unplaced): FollowedTab<Event, Facts> | undefined {
    const pid = Number.parseInt(id, 10);
    const snapshot = readSnapshot<Facts>(folder, id);
    const info = processes.get(pid);
    if (!info || (snapshot && snapshot.started !== info.started)) {
      log(`no terminal: process ${pid} is gone`);
      return undefined;
    }
    // An earlier run in the same terminal must be cleared before this one shows anything.
    closeDead();
    // A hook's variables are this process's only if this process ran the hook. A daemon's hook has another tab's.
    const hookEnv = current?.pid === pid ? current.env : undefined;
    const tab = followTab(rules, folder, info, log, { snapshot, unplaced, hookEnv });
    if (!tab) return undefined;
    followed.set(id, tab);
    tab.start(tabs);
    startWatchdog?.();
    return tab;
  }

  const tabs: Tabs<Event, Facts> = {
    open: (pid, log, unplaced) => open(idOf(pid, unplaced), log, unplaced),
    close: (tab) => close('lost', (other) => other === tab),
    all: () => [...followed.values()],
  };

  function close(why: Ending, which = (_tab: FollowedTab<Event, Facts>) => true): void {
    for (const [id, tab] of followed) {
      if (!which(tab)) continue;
      followed.delete(id);
      const done = tab.close(why).finally(() => closing.delete(done));
      closing.add(done);
    }
  }

  const isDead = (tab: FollowedTab<Event, Facts>) => !isAlive(tab.process.pid);
  const closeDead = () => close('exited', isDead);

  /** A lost event could have been any tab's, so every tab is cleared: an empty tab is better than a wrong mark. */
  function lose(log: Log, why: string): void {
    log(`cleared every tab: ${why}`);
    close('lost');
  }

  function deliver(message: StoredMessage): void {
    const { logFile, payload, pid, notes, at } = message;
    if (pid === WATCHDOG_PID) return;
    const log = createLog(logFile, rules.cli.name);
    current = message;
    guard(log, () => {
      if (payload === undefined) lose(log, `a payload was over ${MAX_PAYLOAD_BYTES} bytes`);
      else rules.receive({ pid, notes, at, payload, log }, tabs);
    });
    current = undefined;
  }

  async function leave(why: Exclude<Ending, 'exited'>): Promise<void> {
    if (leaving) return;
    leaving = true;
    close(why);
    await Promise.all(closing);
    guard(ownLog, () => {
      const isLast = !isReplaced(folder);
      unlock(folder);
      // A hook may have sent its signal just before the lock was removed.
      if (!isLast || !hasMessages(folder)) return;
      spawn(process.execPath, [...process.execArgv, script, folder], { detached: true, stdio: 'ignore' });
    });
    process.exit(0);
  }

  async function deliverAll(): Promise<void> {
    // If the folder was deleted, the next hook makes it again and starts a follower, which takes over from this one.
    if (leaving || !existsSync(folder)) return;
    try {
      if (isReplaced(folder)) return await leave('replaced');
      if (takeLoss(folder)) lose(ownLog, 'a message was deleted unread');
      for (const message of takeMessages(folder)) {
        deliver(message);
        // This tab's mark goes out first, because with `ps` it takes a while to open the next tab.
        await setImmediate();
        if (leaving) return;
      }
      lastBusy = performance.now();
    } catch (error) {
      lose(ownLog, `${error}`);
    }
  }

  function readInbox(): Promise<void> {
    reading = reading.then(deliverAll);
    return reading;
  }

  async function sweep(): Promise<void> {
    // Logging out deletes XDG_RUNTIME_DIR. Hooks then use another folder, whose follower cannot find this one.
    if (!existsSync(dirname(folder))) return leave('lost');
    // The plugin was removed. With no hooks, later turns would get wrong marks.
    if (!existsSync(folder) && !existsSync(script)) return leave('lost');
    if ([...followed.values()].some(isDead)) {
      // The last messages of a run must be read before its tab is closed.
      await readInbox();
      closeDead();
    }
    for (const tab of followed.values()) tab.sweep();
    if (rules.sweep?.(tabs) || followed.size > 0) lastBusy = performance.now();
    else if (performance.now() - lastBusy > LINGER_MS) void leave('lost');
  }

  process.on('uncaughtException', (error) => ownLog(`error: ${error}`));
  // The follower serves all tabs, so it must outlive the tab that started it.
  process.on('SIGHUP', () => {});
  chmodSync(folder, 0o700);
  if (!(await lock(folder))) return unlock(folder);

  process.on(WAKE_SIGNAL, readInbox);
  process.on(LOSS_SIGNAL, () => lose(ownLog, 'a hook could not write to the state folder'));
  process.on('SIGTERM', () => void leave('lost'));
  setInterval(sweep, SWEEP_MS);
  guard(ownLog, () => removeLeftovers(folder, ownLog));
  for (const id of snapshotIds(folder)) guard(ownLog, () => open(id, ownLog));
  await readInbox();
}
