// The smallest CLI that a follower can serve: each payload, and each line of its file, names a state.
import { runFollower } from '../../src/follower/index.ts';

await runFollower({
  source: 'toy',
  format: Number(process.env.TOY_FORMAT ?? 1),
  fold: {
    initial: {},
    step: (facts, event) => ({ ...facts, ...event }),
    activity: ({ state }) => state && { state },
  },
  describe: (_, env) => ({ headless: Boolean(env.TOY_HEADLESS) }),
  receive({ pid, payload, log }, tabs) {
    const { state, file } = JSON.parse(payload);
    tabs.open(pid, log)?.dispatch(file ? { state, file } : { state });
  },
  files: ({ file }) => (file ? [file] : []),
  read(tab, _, lines, batch) {
    if (batch === 'new') for (const state of lines) tab.dispatch({ state });
  },
});
