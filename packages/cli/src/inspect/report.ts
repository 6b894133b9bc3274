import type { TrackerEvent } from '@dirigo/protocol';

type Event = Extract<TrackerEvent, { type: 'change' | 'notification' }>;

/** Formats the lines that `inspect` prints. */
export interface Report {
  event(event: Event, time: number | undefined): string;
  counts(counts: [kind: string, count: number][]): string[];
}

const KINDS: Record<string, string> = {
  0: 'title',
  1: 'icon title',
  2: 'window title',
  4: 'palette',
  7: 'folder',
  8: 'hyperlink',
  9: 'notification',
  '9;4': 'progress',
  10: 'text colour',
  11: 'background colour',
  12: 'cursor colour',
  52: 'clipboard',
  99: 'kitty notification',
  133: 'shell prompt',
  777: 'notification',
  '777 packet': 'Dirigo',
  1337: 'user variable or image',
  7501: 'program status',
  21337: 'iTerm2 status',
};

/** Keeps a recording from moving the user's cursor or reversing their text. The escapes are valid in JSON too. */
export const escapeControls = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function describe(event: Event): string {
  if (event.type === 'notification') return `(notification) ${[event.title, event.body].filter(Boolean).join(': ')}`;
  const { source, id, state, reason, message, via, notify } = event;
  const who = id ? `${source} ${id}` : source;
  const what = reason ? `${state} (${reason})` : state;
  const notes = [via, notify && 'banner', message && JSON.stringify(message)].filter(Boolean).join(', ');
  return `${who.padEnd(14)} ${what.padEnd(21)} ${notes}`;
}

export const textReport: Report = {
  event: (event, time) =>
    escapeControls(`${time === undefined ? '' : `${time.toFixed(3).padStart(9)}s  `}${describe(event)}`),
  counts: (counts) =>
    counts.length === 0
      ? ['No OSC sequences, and so no states.']
      : [
          '',
          ...counts.map(([kind, count]) =>
            `OSC ${kind.padEnd(14)} ${`${count}`.padStart(6)}  ${KINDS[kind] ?? ''}`.trimEnd(),
          ),
        ],
};

export function jsonReport(details = false): Report {
  const line = (value: object): string => escapeControls(JSON.stringify(value));
  return {
    event(event, time) {
      // Adding up intervals leaves floating-point error, so the time is rounded.
      if (details) return line({ ...event, time: time && Number(time.toFixed(6)) });
      if (event.type === 'notification') return line(event);
      return line({ type: event.type, source: event.source, id: event.id, state: event.state });
    },
    counts: (counts) => (details ? [line({ type: 'counts', osc: Object.fromEntries(counts) })] : []),
  };
}
