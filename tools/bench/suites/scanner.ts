import { createTracker } from '@dirigo/protocol';
import xterm from '@xterm/headless';
import { DRIVERS } from '../../../test/harness/drivers/index.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { sleep } from '../../../test/harness/until.ts';
import { TURNS } from '../../survey/turns.ts';
import { median, type Row } from '../row.ts';
import { usageOf } from '../usage.ts';

const MB = 1_000_000;
/** One read of a PTY returns at most this much on Linux. */
const CHUNK_BYTES = 4096;
const ROUND_SECONDS = 0.25;

/** Records what a real TUI draws as it starts, answers, fails and is interrupted. */
const record = (cli): Promise<string> =>
  withSandbox(async (sandbox) => {
    sandbox.add(cli);
    const tab = sandbox.openTab();
    tab.run(cli.command);
    await cli.ready(tab);
    for (const turn of ['plain turn', 'failure', 'interrupt']) {
      await TURNS[turn]({ cli, sandbox, tab, before() {}, during: () => sleep(1000) });
      await sleep(500);
    }
    return tab.chunks.map(({ data }) => data).join('');
  });

function chunksOf(text: string, megabytes: number, opening = '') {
  const bytes = Buffer.concat([Buffer.from(opening), Buffer.alloc(megabytes * MB, text)]);
  const count = Math.ceil(bytes.length / CHUNK_BYTES);
  return Array.from({ length: count }, (_, n) => bytes.subarray(n * CHUNK_BYTES, (n + 1) * CHUNK_BYTES));
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Returns megabytes per second of CPU time, as the median of three rounds after a warm-up round. */
async function speed(read: (chunks: Buffer[]) => unknown, chunks: Buffer[]) {
  const speeds: number[] = [];
  while (speeds.length < 4) {
    const start = cpuSeconds();
    let passes = 0;
    for (; cpuSeconds() - start < ROUND_SECONDS; passes++) await read(chunks);
    speeds.push((passes * chunks.length * CHUNK_BYTES) / MB / (cpuSeconds() - start));
  }
  return median(speeds.slice(1));
}

function tracker(chunks: Buffer[]) {
  const { write } = createTracker();
  for (const chunk of chunks) write(chunk);
}

function terminal(chunks: Buffer[]) {
  const instance = new xterm.Terminal({ cols: 110, rows: 40, logLevel: 'off' });
  for (const chunk of chunks) instance.write(chunk);
  return new Promise<void>((resolve) => instance.write('', resolve));
}

/** Runs xterm.js's private UTF-8 decoder and parser with no handlers, so that no screen is updated. */
function parser(chunks: Buffer[]) {
  const { _parser, _utf8Decoder } = new xterm.Terminal()._core._inputHandler;
  const bare = new _parser.constructor();
  const points = new Uint32Array(CHUNK_BYTES + 1);
  for (const chunk of chunks) bare.parse(points, _utf8Decoder.decode(chunk, points));
}

const manyRecords = Array.from({ length: 500 }, (_, n) => `\x1b]7501;state=working:app=a${n}:id=a${n}\x07`).join('');
/** Each case has the text to repeat, the smaller size in megabytes, and an optional prefix. */
const WORST_CASES: Record<string, [string, number, string?]> = {
  'an OSC that never ends': ['A', 2, '\x1b]1337;'],
  'nothing but ESC': ['\x1b', 2],
  'unfinished packets': ['\x1b]777;notify;dirigo.activity;{"protocol":', 2],
  'a new record in every report': [manyRecords, 0.05],
};

const rate = (value: number) => `${value.toFixed(value < 10 ? 1 : 0)} MB/s`;

/** Gives `dirigo inspect` an asciicast that has `opening` and then `text` repeated, at two sizes. */
async function inspect(what: string, opening: string, text: string, sizes: number[], error = /^$/): Promise<Row> {
  const block = text.repeat(MB / text.length);
  const results = [];
  for (const size of sizes) {
    const usage = await usageOf(['inspect'], [`{"version":2,"width":80}\n${opening}`, ...Array(size).fill(block)]);
    if (!error.test(usage.stderr)) throw new Error(`Unexpected result from inspect: ${usage.stderr}`);
    results.push({
      ...usage,
      size,
      text: `${usage.seconds.toFixed(2)} s, ${usage.megabytes.toFixed(0)} MB for ${size} MB`,
    });
  }
  const [small, large] = results;
  return {
    what: `\`dirigo inspect\`: CPU time and peak memory for ${what}`,
    baseline: small.text,
    dirigo: large.text,
    target: 'linear time, and at most 1.5 times the memory',
    met: large.seconds / large.size <= (2 * small.seconds) / small.size && large.megabytes <= 1.5 * small.megabytes,
  };
}

export default async function scanner(): Promise<Row[]> {
  let recorded = '';
  for (const cli of DRIVERS) recorded += await record(cli);
  const chunks = chunksOf(recorded, 8);
  const ours = await speed(tracker, chunks);
  const rows: Row[] = [];
  for (const [name, read] of Object.entries({ 'xterm.js': terminal, "xterm.js's parser alone": parser })) {
    const theirs = await speed(read, chunks);
    rows.push({
      what: `Tracking the TUIs' recorded output, against ${name}`,
      baseline: rate(theirs),
      dirigo: `${rate(ours)}, ${(ours / theirs).toFixed(1)} times`,
      target: '10 times',
      met: ours >= 10 * theirs,
    });
  }
  for (const [name, [text, megabytes, opening]] of Object.entries(WORST_CASES)) {
    const small = await speed(tracker, chunksOf(text, megabytes, opening));
    const large = await speed(tracker, chunksOf(text, megabytes * 8, opening));
    rows.push({
      what: `Tracking ${name}`,
      baseline: `${rate(small)} on ${megabytes} MB`,
      dirigo: `${rate(large)} on ${megabytes * 8} MB`,
      target: 'linear: at least half the speed',
      met: large >= small / 2,
    });
  }
  const event = `${JSON.stringify([0, 'o', recorded.slice(0, CHUNK_BYTES)])}\n`;
  rows.push(
    await inspect('an asciicast', '', event, [64, 512]),
    await inspect('an asciicast whose line never ends', '[0,"o","', 'x', [64, 1024], /over the limit/),
  );
  return rows;
}
