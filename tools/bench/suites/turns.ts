import { existsSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { connect, createReporter } from '@dirigo/reporter';
import { readRecording, recordingPath } from '../../../test/harness/recording.ts';
import { median } from '../row.ts';
import { forEachCli } from '../sessions.ts';

const TURNS = 10_000;
const WINDOW = 1000;
const BATCH = 100;
const RECORDINGS = ['approve', 'subagent-asks', 'fail', 'interrupt', 'question'];
/** Whatever looks like an id, so that every turn gets new ones. */
const ID = /[0-9a-f]{8}(?=-[0-9a-f]{4}-)|(?<=_)[0-9a-zA-Z]{12,}|(?<=call_)\d+/g;

/** One session. Gives the function that plays its next turn. */
function openSession(cli) {
  const turns = RECORDINGS.filter((name) => existsSync(recordingPath(cli, { name }))).map((name) =>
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
  const dispatch = connect(cli.fold, reporter, host.log);

  let turn = 0;
  return async () => {
    const events = JSON.parse(turns[turn % turns.length].replace(ID, (id) => `${turn}${id}`));
    turn++;
    let facts: unknown;
    const start = performance.now();
    for (const event of events) facts = dispatch(event);
    await setImmediate();
    return { micros: (1000 * (performance.now() - start)) / events.length, facts };
  };
}

function sizesOf(facts: unknown) {
  globalThis.gc();
  return { heap: process.memoryUsage().heapUsed / 2 ** 20, facts: JSON.stringify(facts).length };
}

async function measure(cli) {
  const [long, twin] = [openSession(cli), openSession(cli)];
  const [times, twinTimes, sizes] = [[], [], []];
  for (let left = TURNS; left > 0; left--) {
    const { micros, facts } = await long();
    times.push(micros);
    // An early turn is timed beside each late one, since the machine's speed changes within milliseconds.
    if (left <= 2 * WINDOW) twinTimes.push((await twin()).micros);
    if (left % BATCH === 1) sizes.push(sizesOf(facts));
  }
  const summary = (sized, timed) => ({
    micros: median(timed.slice(-WINDOW)),
    heap: median(sized.map(({ heap }) => heap)),
    facts: median(sized.map(({ facts }) => facts)),
  });
  const count = WINDOW / BATCH;
  const [early, late] = [summary(sizes.slice(count, 2 * count), twinTimes), summary(sizes.slice(-count), times)];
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
