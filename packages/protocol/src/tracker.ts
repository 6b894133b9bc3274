import { createFacts, keyOf } from './facts.ts';
import { type Mark, mostUrgent } from './mark.ts';
import type { State } from './packet.ts';
import { readPacket } from './read-packet.ts';
import { PROGRAM_STATUS_REPLY, readProgramStatus } from './read-program-status.ts';
import { createScanner } from './scanner.ts';

export const TRACKED_CODES = [9, 133, 777, 7501];

/** One agent's record has changed. The terminal may show a banner when `notify` is set. */
export type Change = Omit<Mark, 'state'> & { type: 'change'; state: State | 'cleared' };

export type TrackerEvent =
  | Change
  /** What the tab should show from now on. This event comes after the changes that caused it. */
  | { type: 'mark'; mark: Mark | undefined }
  /** An OSC 9 or 777 that is meant for a person. */
  | { type: 'notification'; title?: string; body: string }
  /** The program asks whether OSC 7501 is read. Write `reply` to its input. */
  | { type: 'query'; reply: string };

/** The receiver for one tab, as SPEC.md describes it. */
export interface Tracker {
  /** The most urgent record. */
  readonly mark: Mark | undefined;
  /** Reads the next chunk of the tab's output. Bytes may be split anywhere, and strings between code points. */
  write(chunk: Uint8Array | string): void;
  /** Replaces `write` in a terminal with its own parser. Returns true for a packet or OSC 7501, which it consumes. */
  osc(code: number, data: string): boolean;
  /** Call this when the program exits. It removes `running` and `waiting`, and keeps outcomes. */
  end(): void;
  /** Call this when the user has seen the tab. It removes outcomes. */
  dismiss(): void;
  /** Call this when the terminal is reset. It removes every record. */
  reset(): void;
}

function isSame(before: Mark | undefined, after: Mark | undefined): boolean {
  if (!before || !after) return before === after;
  if (before.state !== after.state || keyOf(before) !== keyOf(after)) return false;
  // A packet that confirms the CLI's own report is not a change, unless it asks for a banner.
  if (before.via !== after.via) return !after.notify;
  return before.reason === after.reason && before.message === after.message && before.notify === after.notify;
}

/** Turns a tab's output into one mark. It has no timers, and calls `listener` synchronously. */
export function createTracker(listener: (event: TrackerEvent) => void = () => {}): Tracker {
  let facts = createFacts();
  /** The records are ordered by their last change, so that a repeated packet cannot change the tab's mark. */
  const shown = new Map<string, Mark>();
  let mark: Mark | undefined;

  function publish(): void {
    const events: TrackerEvent[] = [];
    const next = new Map(facts.marks().map((record) => [keyOf(record), record]));
    for (const [key, { source, id, via }] of shown) {
      if (next.has(key)) continue;
      shown.delete(key);
      events.push({ type: 'change', source, id, state: 'cleared', via, notify: false });
    }
    for (const [key, record] of next) {
      if (!isSame(shown.get(key), record)) {
        shown.delete(key);
        events.push({ type: 'change', ...record });
      }
      shown.set(key, record);
    }
    const before = mark;
    mark = mostUrgent(shown.values());
    if (!isSame(before, mark)) events.push({ type: 'mark', mark });
    for (const event of events) listener(event);
  }

  function notify(data: string): boolean {
    const [, title, body = ''] = /^notify;([^;]*)(?:;(.*))?$/s.exec(data) ?? [];
    if (title === undefined) return false;
    const packet = readPacket(title, body);
    if (packet === 'not a packet') listener({ type: 'notification', title, body });
    else if (packet !== 'unreadable') facts.packet(packet);
    return packet !== 'not a packet';
  }

  function status(data: string): void {
    const report = readProgramStatus(data);
    if (report) facts.status(report);
    else if (data === '?') listener({ type: 'query', reply: PROGRAM_STATUS_REPLY });
  }

  function osc(code: number, data: string): boolean {
    let consumed = code === 7501;
    if (code === 777) consumed = notify(data);
    else if (code === 7501) status(data);
    else if (code === 133 && /^A(;|$)/.test(data)) facts.end();
    else if (code === 9 && /^4(;|$)/.test(data)) facts.progress(/^4;[13](;|$)/.test(data));
    else if (code === 9) listener({ type: 'notification', body: data });
    else return false;
    publish();
    return consumed;
  }

  function reset(): void {
    facts = createFacts();
    publish();
  }

  return {
    get mark() {
      return mark;
    },
    write: createScanner({ codes: TRACKED_CODES, osc, reset }).write,
    osc,
    reset,
    end() {
      facts.end();
      publish();
    },
    dismiss() {
      facts.dismiss();
      publish();
    },
  };
}
