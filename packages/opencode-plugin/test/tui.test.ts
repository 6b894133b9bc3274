import { expect, test, vi } from 'vitest';
import { log, openTab } from '../src/tab.ts';
import plugin from '../src/tui.ts';

vi.mock('../src/tab.ts', () => ({ log: vi.fn(), openTab: vi.fn() }));

const broken = () => {
  throw new Error('broken');
};

/** Each starts the plugin on an OpenCode whose API fails later, and gives the function that stops it. */
const VERSIONS = {
  async 1(keep) {
    let stop: () => unknown;
    await plugin.tui({
      event: { on: (_, handler) => keep(handler) },
      route: Object.defineProperty({}, 'current', { get: broken }),
      slots: { register: ({ slots }) => keep(slots.app()) },
      state: {},
      lifecycle: { onDispose: (dispose) => (stop = dispose) },
    });
    return stop;
  },
  2: (keep) =>
    plugin.setup({
      data: { on: (_, handler) => keep(handler), session: {} },
      ui: { router: { current: broken }, slot: ({ render }) => keep(render()) },
    }),
};

test.each(Object.keys(VERSIONS))('in OpenCode %s an error in any callback goes to the log', async (version) => {
  vi.mocked(log).mockClear();
  vi.mocked(openTab).mockReturnValue({ feed: broken, close: async () => broken() });
  const callbacks = [];
  const stop = await VERSIONS[version]((callback) => callbacks.push(callback));
  for (const callback of callbacks) callback();
  await stop();
  // The slot's callback fails twice, and the stop fails once.
  expect(vi.mocked(log).mock.calls).toHaveLength(callbacks.length + 2);
});
