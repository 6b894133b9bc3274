import { connect, type Env, guard, isOutcome, type Log } from '@dirigo/reporter';
import { createLog, isToolTerminal, openReporter, type ProcessInfo, processes } from '@dirigo/reporter/node';
import type { Attachment, Rules, Tab, Tabs, Unplaced } from './rules.ts';
import { idOf, removeSnapshot, type Snapshot, saveSnapshot } from './snapshot.ts';
import { measureStillness } from './stillness.ts';
import { type Tail, tailFile } from './tail.ts';
import { SAVE_MS } from './timing.ts';
import { watchFile } from './watch-file.ts';

/** `exited`: its process is gone. `lost`: its state is no longer known. `replaced`: another follower takes over. */
export type Ending = 'exited' | 'lost' | 'replaced';

export interface FollowedTab<Event, Facts> extends Tab<Event, Facts> {
  start(tabs: Tabs<Event, Facts>): void;
  /** Looks at its files while it is running or waiting, because a network file system may report no changes. */
  sweep(): void;
  close(why: Ending): Promise<void>;
}

interface Options<Facts> {
  snapshot?: Snapshot<Facts>;
  unplaced?: Unplaced;
  /** The variables of a hook that this very process ran. */
  hookEnv?: Env;
}

/** Owns one tab's facts, files and terminal. */
export function followTab<Event, Facts>(
  rules: Rules<Event, Facts>,
  folder: string,
  info: ProcessInfo,
  followerLog: Log,
  { snapshot, unplaced = snapshot?.unplaced, hookEnv = snapshot?.hookEnv }: Options<Facts>,
): FollowedTab<Event, Facts> | undefined {
  const { pid, started } = info;
  const tty = unplaced ? undefined : info.tty;
  const id = idOf(pid, unplaced);
  const { cli, fold, format } = rules;
  // macOS can hide a process's variables. Without them nothing is known of its terminal.
  const ownEnv = processes.env(pid) ?? {};
  const env = Object.keys(ownEnv).length > 0 ? ownEnv : hookEnv;
  const mode = rules.modeOf?.(pid) ?? cli.modeOf(info.argv.slice(1));
  // Its terminal, if it has one, is that of the editor or program that runs it.
  if (mode === 'server') {
    followerLog(`silent: process ${pid} is another program's server`);
    return undefined;
  }
  // A headless run with no terminal, such as a cron job's, is followed for its record.
  if (!tty && !unplaced && mode !== 'headless') {
    followerLog(`no terminal: process ${pid} has none`);
    return undefined;
  }
  if (!env) {
    followerLog(`silent: the variables of process ${pid} cannot be read. See \`dirigo doctor\``);
    return undefined;
  }
  if (isToolTerminal(env)) {
    followerLog(`silent: process ${pid} is another agent's tool`);
    return undefined;
  }
  const log = createLog(env.DIRIGO_LOG, `${cli.name}[${pid}]`);
  const inherited = snapshot?.format === format ? snapshot : undefined;
  let facts = inherited?.facts ?? fold.initial;
  let shown = snapshot?.shown;
  const defersToReader = cli.ownStatus !== undefined && mode !== 'headless' && !unplaced;
  const traits = cli.traitsOf(mode, { env, version: tty && rules.versionOf?.(info, env) });
  const chosen = unplaced?.outputs ? { ...env, DIRIGO_OUTPUTS: unplaced.outputs } : env;
  const agent = { source: cli.name, pid, env: chosen, record: unplaced, defersToReader, ...traits };
  const reporter = openReporter(agent, tty, log, {
    shown,
    divert: (sequences) => rules.divert?.(pid, sequences, log),
    onShow(activity) {
      shown = activity;
      // The next follower must know what is on the tab. This saves it after the promises that write the mark, and
      // before the event loop's other work, which is slow where it runs `ps`.
      queueMicrotask(() => process.nextTick(() => closed || save()));
    },
  });

  const step = connect(fold, reporter, log, facts);
  const tails = new Map<string, Tail>();
  const watches = new Map<string, () => void>();
  const stillness = tty && mode === 'interactive' && rules.redraws ? measureStillness(tty) : undefined;
  let siblings: Tabs<Event, Facts>;
  let attachment: Attachment | undefined;
  let saving: NodeJS.Timeout | undefined;
  let closed = false;

  function save(): void {
    clearTimeout(saving);
    saving = undefined;
    const positions = Object.fromEntries([...tails].map(([path, tail]) => [path, tail.position]));
    guard(log, () => saveSnapshot(folder, id, { format, started, unplaced, hookEnv, shown, facts, positions }));
  }

  const look = () => guard(log, () => attachment?.look?.());

  function clearIfStill(): void {
    if (shown?.state !== 'running' || !stillness?.sweep() || !rules.redraws?.(tab)) return;
    log('cleared: the turn has no end in any source, but its TUI has stopped drawing');
    reporter.report(undefined);
  }

  function openTail(path: string, position?: Tail['position']): Tail {
    const tail = tailFile(
      path,
      (lines, batch) => guard(log, () => rules.read?.(tab, path, lines, batch, siblings)),
      log,
      position,
    );
    // The file is not read at once, because the caller may have more events that come before the file's.
    queueMicrotask(tail.catchUp);
    return tail;
  }

  /** Follows the paths that are wanted now, and no others. */
  function updateWatches(positions: Snapshot<Facts>['positions'] = {}): void {
    const files = closed ? [] : (rules.files?.(facts) ?? []);
    const wanted = closed ? [] : [...files, ...(attachment?.paths?.() ?? [])];
    for (const [path, stop] of watches) {
      if (wanted.includes(path)) continue;
      stop();
      tails.get(path)?.close();
      watches.delete(path);
      tails.delete(path);
    }
    for (const path of wanted) {
      if (watches.has(path)) continue;
      if (files.includes(path)) tails.set(path, openTail(path, positions[path]));
      watches.set(path, watchFile(path, tails.get(path)?.catchUp ?? look));
    }
  }

  const tab: FollowedTab<Event, Facts> = {
    process: info,
    unplaced,
    env,
    mode,
    log,
    get facts() {
      return facts;
    },
    start(tabs) {
      siblings = tabs;
      updateWatches(inherited?.positions);
      tab.catchUp();
      reporter.report(fold.activity(facts));
      attachment = rules.attach?.(tab, tabs);
      updateWatches();
      saving ??= setTimeout(save, SAVE_MS);
    },
    dispatch(event) {
      if (closed) return;
      facts = step(event);
      stillness?.reset();
      saving ??= setTimeout(save, SAVE_MS);
      attachment?.changed?.();
      updateWatches();
    },
    catchUp() {
      for (const tail of tails.values()) tail.catchUp();
    },
    sweep() {
      if (!shown || isOutcome(shown)) return;
      tab.catchUp();
      look();
      guard(log, clearIfStill);
    },
    async close(why) {
      if (why === 'exited') {
        tab.catchUp();
        guard(log, () => attachment?.exited?.());
      }
      closed = true;
      clearTimeout(saving);
      guard(log, () => attachment?.close?.());
      const leavesOutcome = why === 'exited' && mode === 'headless';
      const closing = reporter.close({ keep: why === 'replaced' ? 'all' : leavesOutcome ? 'outcome' : undefined });
      if (why === 'replaced') save();
      else guard(log, () => removeSnapshot(folder, id));
      updateWatches();
      await closing;
    },
  };
  return tab;
}
