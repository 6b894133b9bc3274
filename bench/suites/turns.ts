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

/** One session. Gives the function that plays its next batch of turns. */
function openSession(cli) {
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
  const reporter = createReporter({ source: cli.name, env: { LC_DIRIGO_ACTIVITY: '2' } }, host);
  const dispatch = connect(FOLDS[cli.name], reporter, host.log);

  let turn = 0;
  return async () => {
    const micros = [];
    let facts: unknown;
    for (const end = turn + BATCH; turn < end; turn++) {
      const events = JSON.parse(turns[turn % turns.length].replace(ID, (id) => `${turn}${id}`));
      const start = performance.now();
      for (const event of events) facts = dispatch(event);
      await setImmediate();
      micros.push((1000 * (performance.now() - start)) / events.length);
    }
    globalThis.gc();
    const heap = process.memoryUsage().heapUsed / 2 ** 20;
    return { micros: median(micros), facts: JSON.stringify(facts).length, heap };
  };
}

async function measure(cli) {
  const [long, twin] = [openSession(cli), openSession(cli)];
  const [batches, twinBatches] = [[], []];
  for (let left = TURNS / BATCH; left > 0; left--) {
    batches.push(await long());
    // The early turns are timed beside the late ones, since the machine's speed drifts.
    if (left <= 20) twinBatches.push(await twin());
  }
  const middle = (some, key) => median(some.map((batch) => batch[key]));
  const summary = (sized, timed) => ({
    micros: middle(timed.slice(-10), 'micros'),
    heap: middle(sized, 'heap'),
    facts: middle(sized, 'facts'),
  });
  const [early, late] = [summary(batches.slice(10, 20), twinBatches), summary(batches.slice(-10), batches)];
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
