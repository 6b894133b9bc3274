import { createTracker } from '@dirigo/protocol';
import { afterEach, expect, test, vi } from 'vitest';
import { openOutputs } from '../../src/outputs/index.ts';

const SEEDS = Number(process.env.DIRIGO_TEST_SEEDS ?? 500);
const STATES = ['running', 'waiting', 'completed', 'failed', 'interrupted', undefined];
const BANNER = '\x1b]9;Approval requested\x07';

afterEach(() => vi.restoreAllMocks());

/** One libghostty app, in simulated time. Timers run up to `jitterMs` late, as on a busy machine. */
function createApp(seed: number, jitterMs = 20) {
  let state = seed;
  const random = () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
  vi.spyOn(Math, 'random').mockImplementation(random);
  let now = 1_800_000_000_000 + random() * 1000;
  const timers = new Set<{ at: number; call: () => void }>();
  let accepted = { at: 0, sequence: '' };

  /** The limiter, which all tabs share. What it drops does not restart its clock. */
  function admits(sequence: string) {
    if (now - accepted.at < (sequence === accepted.sequence ? 5000 : 1000)) return false;
    accepted = { at: now, sequence };
    return true;
  }

  const clock = {
    now: () => Math.floor(now),
    after(ms, call) {
      const timer = { at: now + ms + random() * jitterMs, call };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };

  async function advance(ms: number) {
    const end = now + ms;
    for (;;) {
      await new Promise(setImmediate);
      const [next] = [...timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      timers.delete(next);
      now = next.at;
      next.call();
    }
    now = end;
  }

  /** The terminals that are not in use, on a machine with many open. */
  const free = Array.from({ length: 34 }, (_, number) => `machine-${seed} /dev/pts/${number}`);

  function openTab(announcement = '2,paced', [place] = free.splice(random() * free.length, 1)) {
    const events = [];
    const tracker = createTracker((event) => events.push(event));
    const sent = [];
    const write = (sequence) => {
      sent.push(sequence);
      if (admits(sequence)) tracker.write(sequence);
    };
    const env = { LC_DIRIGO_ACTIVITY: announcement, DIRIGO_OUTPUTS: 'packet' };
    const host = { clock, log() {}, write, tmux: null, place: () => place };
    const outputs = openOutputs({ source: 'claude', env, wantsBanner: true }, host);
    const show = (state, message?) => outputs.show(state && { state, message });
    return { show, close: outputs.close, state: () => tracker.mark?.state, events, sent };
  }

  return { random, advance, openTab, admits, timers, pick: () => STATES[Math.floor(random() * STATES.length)] };
}

async function failingSeeds(isRight) {
  const failing = [];
  for (let seed = 1; seed <= SEEDS; seed++) if (!(await isRight(createApp(seed), seed))) failing.push(seed);
  return failing;
}

test('without pacing the limiter loses all but one of four simultaneous changes', async () => {
  const app = createApp(1);
  const tabs = Array.from({ length: 4 }, () => app.openTab('2'));
  for (const tab of tabs) tab.show('waiting');
  await app.advance(10_000);
  expect(tabs.map((tab) => tab.state())).toEqual(['waiting', undefined, undefined, undefined]);
});

test.each(['running', 'waiting', 'completed'])(
  'four tabs that turn %s at once all show it within 10 s',
  async (state) => {
    const failing = await failingSeeds(async (app) => {
      const tabs = Array.from({ length: 4 }, () => app.openTab());
      for (const tab of tabs) tab.show(state);
      if (state !== 'running') app.admits(BANNER);
      await app.advance(10_000);
      return tabs.every((tab) => tab.state() === state);
    });
    expect(failing).toEqual([]);
  },
);

test.each([0, 300, 3000])(
  'four tabs that change up to %i ms apart, among banners, end right within 10 s',
  async (gap) => {
    const failing = await failingSeeds(async (app) => {
      const tabs = Array.from({ length: 4 }, () => ({ ...app.openTab(), wanted: undefined }));
      for (let change = 0; change < 10; change++) {
        await app.advance(app.random() * gap);
        const tab = tabs[Math.floor(app.random() * 4)];
        const state = app.pick();
        if (state === tab.wanted) continue;
        tab.wanted = state;
        tab.show(state);
        if (state === 'waiting' || state === 'completed') app.admits(`${BANNER}${change}`);
      }
      await app.advance(10_000);
      return tabs.every((tab) => tab.state() === tab.wanted);
    });
    expect(failing).toEqual([]);
  },
);

test.each([0, 200, 6000])(
  "a lone tab's own banner gets through %i ms into a dialog, and so does the mark",
  async (ms) => {
    const failing = await failingSeeds(async (app, seed) => {
      const tab = app.openTab();
      tab.show('running');
      // The limiter is shut for a second after each round's one accepted packet, whatever a sender does.
      await app.advance(seed % 2 ? 1020 + app.random() * 3970 : 7020 + app.random() * 10_000);
      tab.show('waiting');
      await app.advance(ms);
      const admitted = app.admits(BANNER);
      await app.advance(2400);
      return admitted && tab.state() === 'waiting';
    });
    expect(failing).toEqual([]);
  },
);

test('four tabs on four machines, whose points can fall together, are right within 10 s in 49 of 50 runs', async () => {
  const failing = await failingSeeds(async (app) => {
    const tabs = Array.from({ length: 4 }, () => app.openTab('2,paced', [`host-${app.random()} /dev/pts/0`]));
    for (const tab of tabs) tab.show('waiting');
    app.admits(BANNER);
    await app.advance(10_000);
    return tabs.every((tab) => tab.state() === 'waiting');
  });
  expect(failing.length).toBeLessThanOrEqual(SEEDS / 50);
});

test.each([
  ['one machine', 'every run', 0],
  ['four machines', '999 of 1,000 runs', SEEDS / 1000],
])('four tabs that wait on %s all show it within 16 s, in %s', async (where, _, misses) => {
  const failing = await failingSeeds(async (app) => {
    const place = () => (where === 'one machine' ? undefined : [`host-${app.random()} /dev/pts/0`]);
    const tabs = Array.from({ length: 4 }, () => app.openTab('2,paced', place()));
    for (const tab of tabs) tab.show('waiting');
    app.admits(BANNER);
    await app.advance(16_200);
    return tabs.every((tab) => tab.state() === 'waiting');
  });
  expect(failing.length).toBeLessThanOrEqual(misses);
});

test.each([
  ['laptop /dev/pts/3', 'laptop\npts/3   \n'],
  ['laptop /dev/ttys003', 'laptop\nttys003 \n'],
])('%s has one point, whether Node or `ps` names it', async (...places) => {
  const app = createApp(1, 0);
  const tabs = places.map((place) => app.openTab('2,paced', [place]));
  for (const tab of tabs) tab.show('failed');
  for (let ms = 0; ms < 1400; ms++) {
    await app.advance(1);
    expect(tabs[0].sent.length).toBe(tabs[1].sent.length);
  }
  expect(tabs[0].sent).not.toEqual([]);
});

test('repeats raise one banner, and end', async () => {
  const app = createApp(1);
  const tab = app.openTab();
  tab.show('completed');
  await app.advance(16_200);
  expect(tab.events.filter(({ type, notify }) => type === 'change' && notify)).toHaveLength(1);
  expect(app.timers.size).toBe(0);
});

test.each([undefined, 'failed'])('closing on %s writes it at once, and leaves no timer', async (state) => {
  const app = createApp(1);
  const tab = app.openTab();
  tab.show('running');
  await app.advance(1500);
  tab.show(state);
  await tab.close('outcome');
  expect([tab.state(), app.timers.size]).toEqual([state, 0]);
});

test('closing gives an outcome that was dropped one more try', async () => {
  const app = createApp(1);
  const tab = app.openTab();
  app.admits(BANNER);
  tab.show('completed');
  await app.advance(1001);
  expect(tab.state()).toBe(undefined);
  await tab.close('outcome');
  expect(tab.state()).toBe('completed');
});

test('a long message still fits the 255 bytes', async () => {
  const tab = createApp(1).openTab();
  tab.show('failed', 'é'.repeat(300));
  await tab.close('all');
  expect(Buffer.byteLength(/{.*}/.exec(tab.sent[0])[0])).toBeLessThanOrEqual(255);
  expect(tab.state()).toBe('failed');
});
