// Reads the output of one command in one terminal. Only states and the title are kept.
import { type Agent, namedRecords, nameOf } from '@dirigo/agents';
import { createScanner, createTracker } from '@dirigo/protocol';
import { createReceiver, isConnection, isFromDirigo, isMultiplexer, type Shown } from '@dirigo/receiver';
import { type Clock, createReporter, type Descriptor, guard, type Log, type Reporter } from '@dirigo/reporter';
import type { ProcessInfo } from '@dirigo/reporter/node';
import { createHold } from './held.ts';
import type { Correction, TabMark } from './rows.ts';
import { PLUGIN_RECORD_MS, REREAD_MS } from './timing.ts';

const TITLES = [0, 2];
const CODES = [...TITLES, 133, 777, 7501];

export interface OutputHost {
  clock: Clock;
  log: Log;
  clis: Descriptor[];
  /** The terminal's device, and the processes that have its keyboard. */
  look(): Promise<{ tty?: string; foreground: Pick<ProcessInfo, 'pid' | 'argv'>[] }>;
  /** Calls `onWrite` at writes to the terminal's device. Returns the function that stops this. */
  watch(onWrite: () => void): () => void;
  /** Whether the user's keys may be going to this terminal. */
  hasKeyboard(): boolean;
  onChange(): void;
}

export type Output = ReturnType<typeof readOutput>;

/**
 * A source with no record on this machine, such as an agent behind ssh, gets one here, and so joins the one list. A
 * source whose plugin keeps a record is left to that, since the record is sooner and outlives a reload.
 */
export function readOutput({ clock, log, clis, look, watch, hasKeyboard, onChange }: OutputHost) {
  const startedAt = clock.now();
  const records = namedRecords(process.env);
  const heard = new Map<string, Shown & { since: number; seen?: true }>();
  const reporters = new Map<string, Reporter>();
  /** The sources that have been considered for a record, and those that turned out to have a plugin's. */
  const [considered, withPlugin] = [new Set<string>(), new Set<string>()];
  const corrections = new Map<string, Correction>();
  /** Follows only what Dirigo sent, to tell which of the plugin's states a CLI's own report came after. */
  const plugin = createTracker();
  let lastOwn: Pick<Correction, 'readAt' | 'over'> | undefined;
  /** The dialogs that were open when the output was last read, by source. */
  const dialogs = new Map<string, Shown>();
  const hold = createHold();
  let stopWatching: (() => void) | undefined;
  let lastRead = startedAt;
  let isHeld = false;
  let name: string | undefined;
  let showsMultiplexer = false;
  let [hasEnded, isClosed] = [false, false];

  function keepRecord(source: string, tty: string, pid: number | undefined, isFar: boolean): void {
    if (isClosed || withPlugin.has(source)) return;
    const env = { ...process.env, DIRIGO_OUTPUTS: 'status', TMUX: undefined };
    // The state is known only while this process reads it. A local folder says nothing of an agent on another machine.
    const record = { key: `editor-${tty.replace('/dev/', '')}`, owner: process.pid, tty };
    const open: typeof records.open = async (owner) => ({
      ...(await records.open(owner, false)),
      cwd: isFar || !pid ? undefined : (await records.open(pid, false)).cwd,
    });
    const host = { clock, log, write() {}, tmux: async () => '', records: { ...records, open } };
    const reporter = createReporter({ source, pid, env, record }, host, { hasTab: false });
    reporters.set(source, reporter);
    reporter.report(heard.get(source));
  }

  async function consider(source: string, { via }: Shown): Promise<void> {
    const { tty, foreground } = await look();
    if (!tty) return;
    // The agents in a tmux on this machine have records of their own, with their panes.
    if (foreground.some(({ argv }) => isMultiplexer(argv))) {
      showsMultiplexer = true;
      return onChange();
    }
    const connection = foreground.find(({ argv }) => isConnection(argv));
    const keep = () => keepRecord(source, tty, (connection ?? foreground[0])?.pid, connection !== undefined);
    const mayHavePlugin = via === 'packet' || clis.some((cli) => cli.name === source);
    if (mayHavePlugin && !connection) clock.after(PLUGIN_RECORD_MS, keep);
    else keep();
  }

  function tell(source: string, shown: Shown | undefined, order = lastOwn): void {
    if (shown) heard.set(source, { ...shown, since: clock.now() });
    else heard.delete(source);
    reporters.get(source)?.report(shown);
    if (shown?.via === 'merged' && order) corrections.set(source, { ...shown, ...order, since: clock.now() });
    else corrections.delete(source);
    onChange();
  }

  /** A dialog pauses between its frames. A program that draws with no pause has gone on, though its report is unread. */
  function onWrite(): void {
    // A packet with an id is from a pane of tmux, where the spinner may be another agent's.
    const isFromPane = plugin.mark?.via === 'packet' && plugin.mark.id;
    if (isHeld || isFromPane || !hold.written(clock.now(), hasKeyboard())) return;
    isHeld = true;
    // A record that has changed since the last reading knows better.
    const order = { readAt: lastRead, over: plugin.mark?.state ?? null };
    for (const [source, { via }] of dialogs) tell(source, { state: 'running', via, holdMs: 0 }, order);
  }

  function restoreDialogs(): void {
    if (isHeld) return;
    for (const [source, shown] of dialogs) if (heard.get(source)?.state !== 'waiting') tell(source, shown);
  }

  function watchWhileWaiting(): void {
    if (dialogs.size === 0) {
      stopWatching?.();
      stopWatching = undefined;
    } else {
      void guard(log, () => {
        stopWatching ??= watch(onWrite);
      });
    }
  }

  const receiver = createReceiver(clock, clis, {
    show(source, shown) {
      if (shown?.state === 'waiting') dialogs.set(source, shown);
      else dialogs.delete(source);
      watchWhileWaiting();
      tell(source, shown);
      if (!shown || considered.has(source)) return;
      considered.add(source);
      void guard(log, () => consider(source, shown));
    },
  });

  function setTitle(title: string): void {
    if (nameOf(title) === name) return;
    name = nameOf(title);
    records.setTitle(title);
    onChange();
  }

  const scanner = createScanner({
    codes: CODES,
    osc(code, data) {
      if (TITLES.includes(code)) return setTitle(data);
      if (isFromDirigo(code, data)) plugin.osc(code, data);
      else if (code === 7501) lastOwn = { readAt: clock.now(), over: plugin.mark?.state ?? null };
      receiver.osc(code, data);
    },
    reset: receiver.reset,
  });

  function stopReading(): void {
    hasEnded = true;
    corrections.clear();
    dialogs.clear();
    watchWhileWaiting();
  }

  return {
    write(chunk: string): void {
      if (hasEnded) return;
      if (isHeld) clock.after(REREAD_MS, restoreDialogs);
      [isHeld, lastRead] = [false, clock.now()];
      hold.handedOver();
      scanner.write(chunk);
    },
    name: () => (hasEnded ? undefined : name),
    corrections: () => new Map([...corrections].filter(([source]) => !reporters.has(source))),
    /** What a multiplexer in this terminal passes on. It marks the tab, and is not listed. */
    passedOn: (): TabMark[] =>
      showsMultiplexer && !hasEnded ? [...heard].map(([source, { state, seen }]) => ({ source, state, seen })) : [],

    /** Takes the listed agents that are in this terminal. */
    yieldTo(agents: Agent[]): void {
      for (const { source, writer, finished, since } of agents) {
        if (writer === process.pid || (finished && since < startedAt)) continue;
        withPlugin.add(source);
        void reporters.get(source)?.close();
        reporters.delete(source);
      }
    },
    /** The user is looking at the terminal. */
    see(): void {
      for (const shown of [...heard.values(), ...corrections.values()]) {
        if (shown.state !== 'running' && shown.state !== 'waiting') shown.seen = true;
      }
    },
    /** The command has ended. Its outcomes stay. */
    end(): void {
      receiver.end();
      stopReading();
      onChange();
    },
    /** The next command has started, or the terminal has closed. */
    async close(): Promise<void> {
      isClosed = true;
      receiver.reset();
      stopReading();
      await Promise.all([...reporters.values()].map((reporter) => reporter.close()));
    },
  };
}
