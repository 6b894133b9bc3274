import { spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { readerOf } from '../../../test/e2e/status/reader.ts';
import { startStandIn } from '../../../test/e2e/status/stand-in.ts';
import { DIRIGO } from '../../../test/harness/paths.ts';
import { type Sandbox, withSandbox } from '../../../test/harness/sandbox.ts';
import { quote } from '../../../test/harness/tab.ts';
import { sleep } from '../../../test/harness/until.ts';
import { median, percentile, type Row } from '../row.ts';

const RECORDS = 200;
const STARTS = 21;
const CHANGES = 200;
const WAITS = 40;
/** V8 shrinks its heap once in the first seconds, and the live table counts seconds for a minute. */
const SETTLE_MS = 65_000;
/** This covers one of the full scans that a watcher makes. */
const IDLE_MS = 65_000;
const TARGET = { startMs: 100, changeMs: 100, cpuPercent: 0.1 };
const STATES = ['running', 'waiting permission', 'completed', 'failed error'];

async function timed(act: () => Promise<unknown>) {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

async function startRows({ exec }: Sandbox): Promise<Row[]> {
  const forms = ['status', 'status --json', 'status --short'];
  const commands = [['-e', '0'], ...forms.map((form) => [DIRIGO, ...form.split(' ')])];
  const times = commands.map(() => []);
  // In turns, so that all meet the same load.
  for (let round = 0; round < STARTS; round++) {
    for (const [index, args] of commands.entries()) times[index].push(await timed(() => exec(['node', ...args])));
  }
  const [bare, ...medians] = times.map(median);
  return forms.map((form, index) => ({
    what: `\`dirigo ${form}\` with ${RECORDS} records, median`,
    baseline: `${bare.toFixed(0)} ms for a bare Node`,
    dirigo: `${medians[index].toFixed(0)} ms`,
    target: `under ${TARGET.startMs} ms more`,
    met: medians[index] - bare < TARGET.startMs,
  }));
}

async function changeRows(sandbox: Sandbox, agent): Promise<Row[]> {
  const { start } = readerOf(sandbox);
  const nextLine = (lines) => new Promise((resolve) => lines.once('line', resolve));
  const times = { 'watch --json': [], wait: [] };

  const watch = start('watch', '--json');
  await watch.isWatching();
  const lines = createInterface(watch.child.stdout);
  for (let change = 1; change <= CHANGES; change++) {
    await sleep(20);
    times['watch --json'].push(await timed(() => Promise.all([nextLine(lines), agent.report(STATES[change % 2])])));
  }
  watch.child.kill();

  for (let run = 0; run < WAITS; run++) {
    const wait = start('wait', '--next');
    await wait.isWatching();
    await sleep(50);
    times.wait.push(await timed(() => Promise.all([wait.exited, agent.report(STATES[2 + (run % 2)])])));
  }
  return Object.entries(times).map(([form, values]) => ({
    what: `From a report until \`dirigo ${form}\` ${form === 'wait' ? 'has exited' : 'prints it'}, 95th percentile`,
    baseline: '',
    dirigo: `${percentile(values, 0.95).toFixed(1)} ms`,
    target: `under ${TARGET.changeMs} ms`,
    met: percentile(values, 0.95) < TARGET.changeMs,
  }));
}

/** The CPU time of all of a process's threads. */
function cpuMs(pid: number) {
  const times = readdirSync(`/proc/${pid}/task`).map((id) => readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8'));
  return times.reduce((sum, text) => sum + Number.parseInt(text, 10) / 1e6, 0);
}

async function idleRows(sandbox: Sandbox): Promise<Row[]> {
  const { start } = readerOf(sandbox);
  const tab = sandbox.openTab();
  tab.press(`exec node ${quote(DIRIGO)} watch\r`);
  const pids = {
    watch: tab.pty.pid,
    'watch --json': start('watch', '--json').child.pid,
    wait: start('wait', '--next').child.pid,
  };
  const bare = spawn('node', ['-e', 'setInterval(() => {}, 1e6)'], { env: sandbox.env }).pid;
  await tab.sees('STATE');
  await sleep(SETTLE_MS);
  const all = [bare, ...Object.values(pids)];
  const before = all.map(cpuMs);
  await sleep(IDLE_MS);
  const [baseline, ...shares] = all.map((pid, index) => (100 * (cpuMs(pid) - before[index])) / IDLE_MS);
  const { length } = await readerOf(sandbox).status();
  return Object.keys(pids).map((form, index) => ({
    what: `CPU of \`dirigo ${form}\` while none of ${length} records changes`,
    baseline: `${baseline.toFixed(3)}% for an idle Node`,
    dirigo: `${shares[index].toFixed(3)}%`,
    target: `under ${TARGET.cpuPercent}% of a core`,
    met: shares[index] < TARGET.cpuPercent,
  }));
}

const withAgents = (count: number, measure: (sandbox: Sandbox, agent) => Promise<Row[]>): Promise<Row[]> =>
  withSandbox(async (sandbox) => {
    const agents = [];
    for (let index = 0; index < count; index++) {
      agents.push(await startStandIn(sandbox, 'agent'));
      await agents[index].report(STATES[index % STATES.length]);
    }
    return measure(sandbox, agents[0]);
  });

export default async function status(): Promise<Row[]> {
  const timings = await withAgents(RECORDS, async (sandbox, agent) => [
    ...(await startRows(sandbox)),
    ...(await changeRows(sandbox, agent)),
  ]);
  const idle = await Promise.all([8, RECORDS].map((count) => withAgents(count, idleRows)));
  return [...timings, ...idle.flat()];
}
