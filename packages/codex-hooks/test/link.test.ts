import { expect, test } from 'vitest';
import { modeOf } from '../src/cli.ts';
import { suspectsOf } from '../src/link.ts';
import { isCodex } from '../src/process.ts';

const NOW = 1000;
const tui = (pid, launchedAt, more = {}) => ({
  pid,
  launchedAt,
  connections: [NOW],
  reopens: false,
  names: () => false,
  isIn: () => true,
  ...more,
});
const elsewhere = { isIn: () => false };
const made = (openedAt) => ({ first: 'made', openedAt });
const suspects = (prompt, clients, openings = []) => suspectsOf(prompt, { clients, openings }).map(({ pid }) => pid);

test('a thread is not of a TUI that was launched after it was opened, even a lone one', () => {
  expect(suspects(made(11), [tui(1, 10), tui(2, 20)])).toEqual([1]);
  expect(suspects({ openedAt: 11 }, [tui(2, 20)])).toEqual([]);
});

test('the only thread opened since a TUI started is its own', () => {
  expect(suspects(made(21), [tui(1, 10), tui(2, 20)], [11, 21])).toEqual([2]);
  expect(suspects({ openedAt: 21 }, [tui(1, 10), tui(2, 20)], [11, 21])).toEqual([2]);
});

test("a TUI at a start-up dialog is not given another's `/new`", () => {
  expect(suspects(made(21), [tui(1, 10), tui(2, 20, { connections: [] })], [11, 21])).toEqual([1, 2]);
});

test('TUIs that started at once are told apart only by their folders', () => {
  expect(suspects(made(12), [tui(1, 10), tui(2, 11)], [12, 13])).toEqual([1, 2]);
  expect(suspects(made(12), [tui(1, 10, elsewhere), tui(2, 11)], [12, 13])).toEqual([2]);
});

test('a TUI with no connection newer than a thread did not load it, but may have switched to it', () => {
  const clients = [tui(1, 10, { connections: [30, NOW] }), tui(2, 20, { connections: [30] })];
  expect(suspects(made(40), clients, [11, 21, 40])).toEqual([1]);
  expect(suspects({ openedAt: 40 }, clients, [11, 21, 40])).toEqual([1, 2]);
});

test('an old thread goes by its folder only to a TUI that was started to resume one', () => {
  const loaded = { first: 'loaded', openedAt: 40 };
  expect(suspects(loaded, [tui(1, 10), tui(2, 20, elsewhere)])).toEqual([1, 2]);
  expect(suspects(loaded, [tui(1, 10, { reopens: true }), tui(2, 20, elsewhere)])).toEqual([1]);
});

test('`resume <id>` names its thread, whatever the folder', () => {
  const named = tui(2, 20, { ...elsewhere, reopens: true, names: () => true });
  expect(suspects({ openedAt: 40 }, [tui(1, 10, { reopens: true }), named])).toEqual([2]);
});

test('a tab gets back a thread that was opened again, unless another TUI is in that folder', () => {
  expect(suspects({ openedAt: 40, holder: 1 }, [tui(1, 10), tui(2, 20, elsewhere)])).toEqual([1]);
  expect(suspects({ openedAt: 40, holder: 1 }, [tui(1, 10), tui(2, 20)])).toEqual([1, 2]);
});

test.each([
  ['codex', 'interactive'],
  ['/Users/a b/bin/codex review this code', 'interactive'],
  ['/bin/codex-aarch64-apple-darwin -m o3 fix the exec call', 'interactive'],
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
  expect(isCodex({ argv }) ? modeOf(argv.slice(1)) : 'other').toBe(kind);
});
