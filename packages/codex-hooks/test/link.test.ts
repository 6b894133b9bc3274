import { expect, test } from 'vitest';
import { modeOf } from '../src/cli.ts';
import { drawersOf, EXITED, sendersOf, viewersOf } from '../src/link.ts';
import { isNamedCodex } from '../src/process.ts';

// The tests give times in seconds. The prompt is sent at 100.
const NOW = 100_000;
const inMs = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, /(At|By)$/.test(name) ? value && value * 1000 : value]),
  );
const tui = (pid, launchedAt, more = {}) =>
  inMs({ pid, launchedAt, connectedAt: 100, readBy: 100, drawnBy: 100, isIn: () => true, ...more });
const exited = (launchedAt, goneBy) => inMs({ pid: EXITED, launchedAt, readBy: goneBy, drawnBy: goneBy });
const elsewhere = { isIn: () => false };
const made = (at) => ({ loadedAt: at, openedAt: at });

function senders(thread, clients, others = []) {
  const subject = { session: 's', folder: '/shop', ...inMs(thread) };
  const viewers = viewersOf(subject, { now: NOW, clients, openings: [thread, ...others].map(inMs) });
  return sendersOf(drawersOf(viewers, NOW), subject, NOW, true).map(({ pid }) => pid);
}

test('a thread is not of a TUI that was launched after it was opened, even a lone one', () => {
  expect(senders(made(11), [tui(1, 10), tui(2, 20)])).toEqual([1]);
  expect(senders(made(11), [tui(2, 20)])).toEqual([]);
});

test('the only thread opened since a TUI started is its own', () => {
  expect(senders(made(21), [tui(1, 10), tui(2, 20), exited(15, 100)], [made(11)])).toEqual([2]);
});

test('the only TUI left is not the sender while one that has exited may be', () => {
  expect(senders(made(21), [tui(1, 10), exited(20, 100)], [made(11)])).toEqual([1, EXITED]);
  expect(senders(made(21), [tui(1, 10), exited(20, 50)], [made(11)])).toEqual([1]);
});

test("a TUI at a start-up dialog is not given another's `/new`", () => {
  expect(senders(made(21), [tui(1, 10), tui(2, 20, { connectedAt: undefined })], [made(11)])).toEqual([1, 2]);
});

test("a TUI that resumed a thread with no marker is not given another's `/new`", () => {
  const clients = [tui(1, 10), tui(2, 20, { reopens: true })];
  expect(senders(made(30), clients, [made(11), { loadedAt: 21 }])).toEqual([1, 2]);
});

test('a folder sets TUIs apart only while each has opened one thread', () => {
  const clients = [tui(1, 10, elsewhere), tui(2, 11)];
  expect(senders(made(12), clients, [made(13)])).toEqual([2]);
  expect(senders(made(40), clients, [made(12), made(13)])).toEqual([1, 2]);
});

test('of TUIs that started together, `resume <id>` names the one with that thread', () => {
  const named = tui(2, 11, { ...elsewhere, reopens: true, resumes: () => true });
  expect(senders(made(12), [tui(1, 10, { reopens: true }), named], [made(13)])).toEqual([2]);
});

test('a TUI with no connection newer than a thread did not load it, but may have switched to it', () => {
  const [clients, others] = [
    [tui(1, 10), tui(2, 20, { connectedAt: 30 })],
    [made(11), made(21)],
  ];
  expect(senders(made(40), clients, others)).toEqual([1]);
  expect(senders({ loadedAt: 35, openedAt: 40 }, clients, others)).toEqual([1, 2]);
});

test('of two TUIs on one thread, one that has read no key or drawn nothing did not send the prompt', () => {
  const [thread, second] = [{ loadedAt: 11, openedAt: 90 }, tui(2, 89, { connectedAt: undefined, reopens: true })];
  expect(senders(thread, [tui(1, 10), second])).toEqual([1, 2]);
  expect(senders(thread, [tui(1, 10, { readBy: 80 }), second])).toEqual([2]);
  expect(senders(thread, [tui(1, 10, { drawnBy: 95 }), second])).toEqual([2]);
});

test.each([
  ['codex', 'interactive'],
  ['/Users/a b/bin/codex review this code', 'interactive'],
  ['/bin/codex-aarch64-apple-darwin -m o3 fix the exec call', 'interactive'],
  ['/nix/store/x/bin/.codex-wrapped', 'interactive'],
  ['codex-unwrapped exec hello', 'headless'],
  ['/bin/codex exec --json hello', 'headless'],
  ['/bin/codex -c a=b --yolo e hello', 'headless'],
  ['/bin/codex review --base main', 'headless'],
  ['/bin/codex app-server --listen unix:// --managed-daemon', 'daemon'],
  ['/bin/codex app-server --listen ws://127.0.0.1:4500', 'server'],
  ['/bin/codex -c a=b app-server', 'server'],
  ['/usr/bin/node /usr/bin/codex', 'other'],
  ['/bin/codex-code-mode-host', 'other'],
  ['claude', 'other'],
])('`%s` is a %s process', (command, kind) => {
  const argv = command.split(/ (?!b\/)/);
  expect(isNamedCodex({ argv }) ? modeOf(argv.slice(1)) : 'other').toBe(kind);
});

test("a subagent that starts before the link is made is not counted as a TUI's first thread", () => {
  const clients = [tui(1, 99), exited(undefined, 99.5)];
  expect(senders(made(99.2), clients, [{ loadedAt: 99.9, hasRollout: true }])).toEqual([1]);
  // With no rollout, it may be a thread whose marker is about to be written.
  expect(senders(made(99.2), clients, [{ loadedAt: 99.9 }])).toEqual([1, EXITED]);
});

test('a TUI that exited just before a thread was made did not send its prompt, but may have if it was opened before', () => {
  const [clients, pending] = [[tui(1, 99), exited(undefined, 99.1)], [{ loadedAt: 99.9 }]];
  expect(senders(made(99.2), clients, pending)).toEqual([1]);
  expect(senders({ loadedAt: 50, openedAt: 99.2 }, clients, pending)).toEqual([1, EXITED]);
});
