// The smallest CLI that a follower can serve: each payload, and each line of its file, names a state.
import { runFollower } from '../../../packages/follower/src/index.ts';

await runFollower({
  cli: {
    name: 'toy',
    modeOf: (args) => (args.includes('headless') ? 'headless' : 'interactive'),
    traitsOf: () => ({}),
  },
  format: Number(process.env.TOY_FORMAT ?? 1),
  fold: {
    initial: {},
    step: (facts, event) => ({ ...facts, ...event }),
    activity: ({ state }) => state && { state },
  },
  receive({ pid, payload, log }, tabs) {
    // A daemon's hook names another process than the one that ran it.
    const { state, file, client = pid, dies } = JSON.parse(payload);
    // This comes before any other work that the message puts off.
    if (dies) setImmediate(() => process.kill(process.pid, 'SIGKILL'));
    tabs.open(client, log)?.dispatch(file ? { state, file } : { state });
  },
  files: ({ file }) => (file ? [file] : []),
  read(tab, _, lines, batch) {
    if (batch === 'new') for (const state of lines) tab.dispatch({ state });
  },
});
