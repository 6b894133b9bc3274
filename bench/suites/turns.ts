import { setImmediate } from 'node:timers/promises';
import { connect, createReporter } from '@dirigo/reporter';
import { FOLDS } from '../../test/harness/folds.ts';
import { readRecording, recordingPath } from '../../test/harness/recording.ts';
import { median } from '../row.ts';
import { forEachCli } from '../sessions.ts';

const TURNS = 10_000;
const BATCH = 100;
const RECORDINGS = ['approve', 'subagent-asks', 'fail', 'interrupt', 'question'];
/** Whatever looks like an id, so that every turn gets new ones. */
const ID = /[0-9a-f]{8}(?=-[0-9a-f]{4}-)|(?<=_)[0-9a-zA-Z]{12,}|(?<=call_)\d+/g;

async function measure(cli) {
  const turns = RECORDINGS.map((name) =>
    JSON.stringify(readRecording(recordingPath(cli, { name })).flatMap(({ event }) => event ?? [])),
  );
  // Holds end at once, so that every outcome is written.
  const clock = {
    now: Date.now,
    after(_, call) {
      queueMicrotask(call);
      return () => {};
    },
  };
  const host = { clock, log() {}, write() {}, tmux: async () => '' };
  const dispatch = connect(
    FOLDS[cli.name],
    createReporter({ source: cli.name, env: { LC_DIRIGO_ACTIVITY: '2' } }, host),
    host.log,
  );

  const batches = [];
  for (let turn = 0; turn < TURNS; ) {
    let [ms, count] = [0, 0];
    let facts: unknown;
    for (const end = turn + BATCH; turn < end; turn++) {
      const events = JSON.parse(turns[turn % turns.length].replace(ID, (id) => `${turn}${id}`));
      const start = performance.now();
      for (const event of events) facts = dispatch(event);
      await setImmediate();
      ms += performance.now() - start;
      count += events.length;
    }
    globalThis.gc();
    batches.push({
      micros: (1000 * ms) / count,
      facts: JSON.stringify(facts).length,
      heap: process.memoryUsage().heapUsed / 2 ** 20,
    });
  }

  const [early, late] = [batches.slice(10, 20), batches.slice(-10)].map((some) => ({
    micros: median(some.map(({ micros }) => micros)),
    heap: median(some.map(({ heap }) => heap)),
    facts: median(some.map(({ facts }) => facts)),
  }));
  const text = ({ micros, heap, facts }) => `${micros.toFixed(0)} µs, ${heap.toFixed(1)} MB, ${facts} B`;
  const met = late.micros < early.micros * 1.25 && late.heap < early.heap + 0.5 && late.facts < early.facts * 1.1;
  return [
    {
      what: `${cli.title}: time per event, heap, facts`,
      baseline: text(early),
      dirigo: text(late),
      target: 'flat',
      met,
    },
  ];
}

export default () => forEachCli(measure);
