import { isOutcome } from '../activity.ts';
import type { Log } from '../host.ts';
import { createLog } from '../node/log.ts';
import { openReporter } from '../node/open-reporter.ts';
import { type ProcessInfo, processes } from '../node/processes.ts';
import { isToolTerminal } from '../outputs/terminals.ts';
import { connect } from '../reporter.ts';
import { guard } from './guard.ts';
import { POLL_MS, repace } from './poll.ts';
import type { Attachment, Rules, Tab, Tabs } from './rules.ts';
import { removeSnapshot, type Snapshot, saveSnapshot } from './snapshot.ts';
import { type Batch, type Tail, tailFile } from './tail.ts';

/** Facts that have not moved the mark are saved this much later. What a file told, the next follower can read again. */
const SAVE_MS = { told: 250, read: 5000 };

export interface FollowedTab<Event, Facts> extends Tab<Event, Facts> {
  /** It shows `running` or `waiting`. */
  readonly busy: boolean;
  start(tabs: Tabs<Event, Facts>): void;
  /** Reads its files where a missed change would matter. An idle tab costs nothing. */
  sweep(): void;
  /** `exited`: its process is gone. `lost`: an event may be missing. `handed-on`: another follower takes over. */
  close(why: 'exited' | 'lost' | 'handed-on'): Promise<void>;
}

/** Owns one tab's facts, files and terminal. */
export function followTab<Event, Facts>(
  rules: Rules<Event, Facts>,
  folder: string,
  info: ProcessInfo,
  followerLog: Log,
  snapshot?: Snapshot<Facts>,
): FollowedTab<Event, Facts> | undefined {
  const { pid, started, tty } = info;
  const { source, fold, format } = rules;
  const env = processes.env(pid);
  if (!tty || !env) {
    followerLog(`no terminal: process ${pid} has none`);
    return undefined;
  }
  if (isToolTerminal(env)) {
    followerLog(`silent: process ${pid} is another agent's tool`);
    return undefined;
  }
  const log = createLog(env.DIRIGO_LOG, `${source}[${pid}]`);
  const { headless, ...traits } = rules.describe(info, env);
  const inherited = snapshot?.format === format ? snapshot : undefined;
  let facts = inherited?.facts ?? fold.initial;
  let shown = snapshot?.shown;
  const reporter = openReporter({ source, pid, env, ...traits }, tty, log, {
    shown,
    divert: (sequences) => rules.divert?.(pid, sequences, log),
    onShow(activity) {
      shown = activity;
      saveWithin(0);
    },
  });
  if (!reporter) return undefined;

  const step = connect(fold, reporter, log, facts);
  const tails = new Map<string, Tail>();
  let attachment: Attachment | undefined;
  let saving: NodeJS.Timeout | undefined;
  let saveAt = Number.POSITIVE_INFINITY;
  let closed = false;

  function save(): void {
    saveAt = Number.POSITIVE_INFINITY;
    const positions = Object.fromEntries([...tails].map(([path, tail]) => [path, tail.position]));
    guard(log, () => saveSnapshot(folder, pid, { format, started, shown, facts, positions }));
  }

  function saveWithin(ms: number): void {
    if (closed || saveAt <= performance.now() + ms) return;
    saveAt = performance.now() + ms;
    clearTimeout(saving);
    saving = setTimeout(save, ms);
  }

  function dispatch(event: Event, saveMs: number): void {
    if (closed) return;
    facts = step(event);
    retail();
    repace();
    saveWithin(saveMs);
    attachment?.changed?.();
  }

  function read(path: string, lines: string[], batch: Batch): void {
    guard(log, () => rules.read(reader, path, lines, batch));
  }

  /** Follows the files that the facts name now, and no others. */
  function retail(positions: Snapshot<Facts>['positions'] = {}): void {
    const wanted = rules.files(facts);
    for (const [path, tail] of tails) {
      if (wanted.includes(path)) continue;
      tail.close();
      tails.delete(path);
    }
    for (const path of wanted.filter((path) => !tails.has(path))) {
      const onError = (error: unknown) => log(`error: ${error}`);
      const pace = { pollMs: () => rules.pollMs?.(facts, path) ?? POLL_MS, eager: rules.isWrittenLate?.(path) };
      const tail = tailFile(path, (lines, batch) => read(path, lines, batch), onError, positions[path], pace);
      tails.set(path, tail);
      // Not at once: whoever dispatched this event may have more that come before the file's.
      queueMicrotask(tail.catchUp);
    }
  }

  const tab: FollowedTab<Event, Facts> = {
    process: info,
    env,
    log,
    get facts() {
      return facts;
    },
    get busy() {
      return shown !== undefined && !isOutcome(shown);
    },
    start(tabs) {
      retail(inherited?.positions);
      tab.catchUp();
      reporter.report(fold.activity(facts));
      attachment = rules.attach?.(tab, tabs);
      saveWithin(SAVE_MS.told);
    },
    dispatch: (event) => dispatch(event, SAVE_MS.told),
    catchUp() {
      for (const tail of tails.values()) tail.catchUp();
    },
    sweep() {
      for (const tail of tails.values()) if (tab.busy || !tail.watching) tail.catchUp();
    },
    async close(why) {
      if (why === 'exited') {
        tab.catchUp();
        guard(log, () => attachment?.exited?.());
      }
      closed = true;
      clearTimeout(saving);
      guard(log, () => attachment?.close?.());
      for (const tail of tails.values()) tail.close();
      const keep = ({ 'handed-on': 'all', exited: headless ? 'outcome' : undefined, lost: undefined } as const)[why];
      const closing = reporter.close({ keep });
      if (why === 'handed-on') save();
      else guard(log, () => removeSnapshot(folder, pid));
      await closing;
    },
  };
  const reader: Tab<Event, Facts> = {
    process: info,
    env,
    log,
    get facts() {
      return facts;
    },
    dispatch: (event) => dispatch(event, SAVE_MS.read),
    catchUp: tab.catchUp,
  };
  return tab;
}
