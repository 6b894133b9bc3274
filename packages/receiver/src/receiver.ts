import { type Change, createTracker, type Mark, type State } from '@dirigo/protocol';
import { type Activity, type Clock, createSettler, type Descriptor, isOutcome } from '@dirigo/reporter';
import { createMerger } from './own-status.ts';
import { AFTER_DIALOG_HOLD_MS, CATCH_UP_MS } from './timing.ts';

/** One source's state, ready for the outputs. It has been held back already, so its `holdMs` is 0. */
export interface Shown extends Activity {
  /** `merged` is a state that was derived from both a CLI's own OSC 7501 and its plugin. */
  via?: Mark['via'] | 'merged';
  wantsBanner?: boolean;
}

export interface ReceiverHandlers {
  show(source: string, shown: Shown | undefined): void;
  /** Writes the answer to a program's query to its input. */
  reply?(text: string): void;
}

/** Ranks `waiting` above `running`, and `running` above an outcome. The last one wins a tie. */
export function mostUrgent<Item extends { state: State }>(items: Item[]): Item | undefined {
  const lastIn = (wanted: State) => items.findLast(({ state }) => state === wanted);
  return lastIn('waiting') ?? lastIn('running') ?? items.at(-1);
}

/** Whether Dirigo sent this sequence. Its sender has then held the state back already. */
export const isFromDirigo = (code: number, data: string): boolean =>
  code === 777 ? data.startsWith('notify;dirigo.activity;') : code === 7501 && /:(id=dirigo\/|dirigo=)/.test(data);

/** A TUI clears all of its OSC 7501 records as it exits. */
export const isExitReport = (code: number, data: string): boolean =>
  code === 7501 && /^state=clear(?!.*:id=)/.test(data);

/** A second sender that confirms the state, or adds a reason to it, does not make a second change. */
const repeats = (last: Shown | undefined, next: Shown | undefined): boolean =>
  last?.state === next?.state && (last?.via !== next?.via || next?.via === 'merged');

/** Turns a terminal's sequences into one settled state for each source. `dirigo run` and the tmux reader share it. */
export function createReceiver(clock: Clock, clis: Descriptor[], { show, reply }: ReceiverHandlers) {
  const lacksBanner = (source: string) => clis.find(({ name }) => name === source)?.traitsOf('interactive').wantsBanner;
  /** The tracker's records by source and id, with the least recently changed first. */
  const records = new Map<string, Mark>();
  const mergers = new Map(clis.flatMap(({ name, ownStatus }) => (ownStatus ? [[name, createMerger(ownStatus)]] : [])));
  const sources = new Map<string, ReturnType<typeof openSource>>();
  const changed = new Set<string>();
  /** Whether Dirigo sent the sequence that is being read. */
  let isSettled = false;
  /** Whether a packet has come since the last TUI exited. */
  let hasPlugin = false;

  /** How long a state must last before it is shown. `undefined` leaves that to the settler. */
  function holdOf({ state, via }: Mark, last: Shown | undefined): number | undefined {
    if (state !== 'running' || !last || last.state === 'running') return isSettled ? 0 : undefined;
    if (via === 'packet') return last.via === 'program-status' && !hasPlugin ? CATCH_UP_MS : 0;
    return !isSettled && !isOutcome(last) ? AFTER_DIALOG_HOLD_MS : 0;
  }

  function openSource(source: string) {
    const settler = createSettler(clock, (activity: Shown | undefined) => {
      const next = activity && { ...activity, holdMs: 0 };
      if (!repeats(entry.shown, next)) show(source, next);
      entry.shown = next;
    });
    const entry = { settler, shown: undefined as Shown | undefined };
    return entry;
  }

  const markOf = (source: string) => mostUrgent([...records.values()].filter((record) => record.source === source));

  function wanted(source: string, last: Shown | undefined): Shown | undefined {
    const merger = mergers.get(source);
    if (merger && !merger.followsPlugin()) {
      const activity = merger.activity(last);
      return activity && { ...activity, via: 'merged', wantsBanner: lacksBanner(source) };
    }
    const mark = markOf(source);
    if (!mark) return undefined;
    const { state, reason, message, via, notify } = mark;
    const wantsBanner = via === 'packet' ? notify : lacksBanner(source);
    return { state, reason, message, via, wantsBanner, holdMs: holdOf(mark, last) };
  }

  function update(source: string): void {
    const entry = sources.get(source) ?? openSource(source);
    const next = wanted(source, entry.shown);
    if (next) sources.set(source, entry);
    else sources.delete(source);
    entry.settler.propose(next);
  }

  function onChange({ type, state, ...rest }: Change): void {
    const { source, id = '' } = rest;
    records.delete(`${source} ${id}`);
    if (state !== 'cleared') records.set(`${source} ${id}`, { ...rest, state });
    changed.add(source);
  }

  /** One sequence can remove a record and add another, and the gap between those is not a state. */
  function applyChanges(): void {
    for (const source of changed) {
      mergers.get(source)?.readPlugin(markOf(source));
      update(source);
    }
    changed.clear();
  }

  const tracker = createTracker((event) => {
    if (event.type === 'query') reply?.(event.reply);
    else if (event.type === 'change') onChange(event);
  });

  function endMergers(): void {
    for (const [source, merger] of mergers) {
      merger.end();
      update(source);
    }
  }

  return {
    /** Returns true for a packet or an OSC 7501, which the terminal should not get. */
    osc(code: number, data: string): boolean {
      isSettled = isFromDirigo(code, data);
      for (const [source, merger] of code === 7501 ? mergers : []) {
        const isOwn = merger.readOwn(data, clock.now());
        update(source);
        if (isOwn) return true;
      }
      // A shell's prompt means that a CLI which was killed is gone.
      if (code === 133 && /^A(;|$)/.test(data)) endMergers();
      const isTaken = tracker.osc(code, data);
      applyChanges();
      if (isTaken) hasPlugin = code === 777 || (hasPlugin && !isExitReport(code, data));
      return isTaken;
    },
    /** Removes every state. */
    reset(): void {
      endMergers();
      tracker.reset();
      applyChanges();
    },
    /** The program has exited. Only outcomes stay, and one that is being held back is shown now. */
    end(): void {
      endMergers();
      tracker.end();
      applyChanges();
      for (const { settler } of sources.values()) settler.flush();
    },
  };
}
