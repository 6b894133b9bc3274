import { spawn } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { Log } from '../host.ts';
import { createLog } from '../node/log.ts';
import { exists, isAlive, processes } from '../node/processes.ts';
import { BELL, claim, holdsClaim, releaseClaim } from './claim.ts';
import { guard } from './guard.ts';
import { hasLetters, type Letter, MAX_PAYLOAD_BYTES, takeLetters } from './inbox.ts';
import type { Rules, Tabs } from './rules.ts';
import { type Snapshot, snapshotPids, takeSnapshot } from './snapshot.ts';
import { type FollowedTab, followTab } from './tab.ts';

/** How soon a dead TUI is noticed. Waking at all is most of what an idle follower costs. */
const SWEEP_MS = 650;
/** How long it stays after the last tab, in case another run follows. */
const LINGER_MS = 1500;
/** Sent by a hook that could not write its letter. */
const LOSS = 'SIGWINCH';

/** The follower's whole life. hand-over.sh starts it as `node follower.mjs <state folder>`. */
export async function runFollower<Event, Facts>(rules: Rules<Event, Facts>): Promise<void> {
  const [, script = '', folder = ''] = process.argv;
  const ownLog = createLog(process.env.DIRIGO_LOG, rules.source);
  const followed = new Map<number, FollowedTab<Event, Facts>>();
  const closing = new Set<Promise<void>>();
  let lastBusy = Date.now();
  let sweeps = 0;
  let leaving = false;
  let reading = Promise.resolve();

  function open(pid: number, log: Log, snapshot?: Snapshot<Facts>): FollowedTab<Event, Facts> | undefined {
    const info = processes.get(pid);
    if (!info || (snapshot && snapshot.started !== info.started)) {
      log(`no terminal: process ${pid} is gone`);
      return undefined;
    }
    // An earlier run in the same terminal must be cleared before this one shows anything.
    closeDead();
    const tab = followTab(rules, folder, info, log, snapshot);
    if (tab) followed.set(pid, tab);
    tab?.start(tabs);
    return tab;
  }

  const tabs: Tabs<Event, Facts> = {
    open: (pid, log) => followed.get(pid) ?? open(pid, log),
    all: () => [...followed.values()],
  };

  function close(why: Parameters<FollowedTab<Event, Facts>['close']>[0], which = (_pid: number) => true): void {
    for (const [pid, tab] of followed) {
      if (!which(pid)) continue;
      followed.delete(pid);
      const done = tab.close(why).finally(() => closing.delete(done));
      closing.add(done);
    }
  }

  const closeDead = () => close('exited', (pid) => !isAlive(pid));

  /** There is no telling whose event it was, and no mark is better than a wrong one. */
  function lose(log: Log, why: string): void {
    log(`cleared every tab: ${why}`);
    close('lost');
  }

  function deliver({ logFile, payload, ...rest }: Letter): void {
    const log = createLog(logFile, rules.source);
    guard(log, () => {
      if (payload === undefined) lose(log, `a payload was over ${MAX_PAYLOAD_BYTES} bytes`);
      else rules.receive({ ...rest, payload, log }, tabs);
    });
  }

  async function leave(why: 'handed-on' | 'lost'): Promise<void> {
    if (leaving) return;
    leaving = true;
    close(why);
    await Promise.all(closing);
    guard(ownLog, () => {
      const last = holdsClaim(folder);
      releaseClaim(folder);
      // A hook may have rung just before the claim was released.
      if (!last || !hasLetters(folder)) return;
      spawn(process.execPath, [...process.execArgv, script, folder], { detached: true, stdio: 'ignore' });
    });
    process.exit(0);
  }

  async function deliverAll(): Promise<void> {
    if (leaving) return;
    try {
      if (!holdsClaim(folder)) return await leave('handed-on');
      for (const letter of takeLetters(folder)) {
        deliver(letter);
        // Lets this tab's mark out first: with `ps`, opening the next tab takes a while.
        await setImmediate();
        if (leaving) return;
      }
      lastBusy = Date.now();
    } catch (error) {
      lose(ownLog, `${error}`);
    }
  }

  function readInbox(): Promise<void> {
    reading = reading.then(deliverAll);
    return reading;
  }

  async function sweep(): Promise<void> {
    // Telling a zombie would be most of an idle follower's CPU time, so idle tabs take turns at that.
    const chosen = sweeps++ % followed.size;
    const isGone = ({ busy, process: { pid } }: FollowedTab<Event, Facts>, index: number) =>
      !(busy || index === chosen ? isAlive(pid) : exists(pid));
    if ([...followed.values()].some(isGone)) {
      // A run's last letters come before its end.
      await readInbox();
      closeDead();
    }
    for (const tab of followed.values()) tab.sweep();
    if (followed.size > 0 || rules.expectsTab?.()) lastBusy = Date.now();
    else if (Date.now() - lastBusy > LINGER_MS) void leave('lost');
  }

  process.on('uncaughtException', (error) => ownLog(`error: ${error}`));
  // It belongs to no one tab, so the closing of the tab that started it is not its end.
  process.on('SIGHUP', () => {});
  chmodSync(folder, 0o700);
  if (!(await claim(folder))) return releaseClaim(folder);

  process.on(BELL, readInbox);
  process.on(LOSS, () => lose(ownLog, 'a hook could not write to the state folder'));
  process.on('SIGTERM', () => void leave('lost'));
  setInterval(sweep, SWEEP_MS);
  for (const pid of snapshotPids(folder)) guard(ownLog, () => open(pid, ownLog, takeSnapshot(folder, pid)));
  await readInbox();
}
