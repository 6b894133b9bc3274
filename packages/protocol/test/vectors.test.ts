import xterm from '@xterm/headless';
import { describe, expect, test } from 'vitest';
import { createTracker, createXtermAddon, type Tracker, type TrackerEvent } from '../src/index.ts';
import vectors from '../vectors.json' with { type: 'json' };

/** Puts a receiver's events into the format of a vector. */
function outcome(events: TrackerEvent[], { mark }: Tracker, reply: string) {
  const changes = events.filter((event) => event.type === 'change');
  const notifications = events.filter((event) => event.type === 'notification');
  return {
    changes: changes.map(({ type, via, notify, ...change }) => ({ ...change, notify: notify || undefined })),
    notifications: notifications.length ? notifications.map(({ title, body }) => ({ title, body })) : undefined,
    mark: mark ? { source: mark.source, state: mark.state } : null,
    reply: reply || undefined,
  };
}

function track(chunks: Uint8Array[]) {
  const events: TrackerEvent[] = [];
  const tracker = createTracker((event) => events.push(event));
  for (const chunk of chunks) tracker.write(chunk);
  return outcome(events, tracker, events.map((event) => (event.type === 'query' ? event.reply : '')).join(''));
}

describe.each(vectors)('$name', ({ name, input, ...expected }) => {
  const bytes = Buffer.from(input.join(''));

  test('in one piece', () => expect(track([bytes])).toEqual(expected));

  test('a byte at a time', () => expect(track([...bytes].map((byte) => Uint8Array.of(byte)))).toEqual(expected));

  // SPEC.md lets a terminal's own parser differ in these two cases.
  if (/unfinished|4096/.test(name)) return;

  test('through the xterm.js addon', async () => {
    const events: TrackerEvent[] = [];
    const addon = createXtermAddon((event) => events.push(event));
    const terminal = new xterm.Terminal({ allowProposedApi: true, logLevel: 'off' });
    let reply = '';
    terminal.onData((data) => {
      reply += data;
    });
    terminal.loadAddon(addon);
    await new Promise<void>((resolve) => terminal.write(bytes, resolve));
    expect(outcome(events, addon.tracker, reply)).toEqual(expected);
  });
});
