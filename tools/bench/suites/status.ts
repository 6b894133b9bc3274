import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { statusFolder } from '@dirigo/reporter/node';
import { readerOf } from '../../../test/e2e/status/reader.ts';
import { startStandIn } from '../../../test/e2e/status/stand-in.ts';
import { startServer } from '../../../test/e2e/tmux/server.ts';
import { DIRIGO } from '../../../test/harness/paths.ts';
import { type Sandbox, withSandbox } from '../../../test/harness/sandbox.ts';
import { sleep } from '../../../test/harness/until.ts';
import { median, type Row } from '../row.ts';

const STARTS = 21;
const CHANGES = 300;
const FINISHED = 4000;
/** V8 shrinks its heap once in the first seconds. */
const SETTLE_MS = 15_000;
/** This covers one of the full scans that a watcher makes. */
const IDLE_MS = 65_000;
const TARGET = { shortMs: 30, tableMs: 100, pickMs: 200, changeTimes: 2, cpuPercent: 0.1 };
const STATES = ['running', 'waiting permission', 'completed', 'failed error'];

/** Each agent has a tmux pane with a title. */
const withAgents = <Result>(count: number, measure: (sandbox: Sandbox) => Promise<Result>): Promise<Result> =>
  withSandbox(async (sandbox) => {
    const { window } = await startServer(sandbox, []);
    const env = { TMUX: `${join(sandbox.root, 'tmux')},0,0` };
    for (let index = 0; index < count; index++) {
      const pane = await window(`printf '\\033]2;✳ Task number ${index}\\007'; exec cat`);
      await (await startStandIn(sandbox, 'agent', { env, pane })).report(STATES[index % STATES.length]);
    }
    return measure(sandbox);
  });

/** The median time of each of `commands`. They take turns, so that all meet the same load. */
async function mediansOf(commands: string[][], time: (command: string[]) => Promise<number>) {
  const times = commands.map(() => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [index, args] of commands.entries()) times[index].push(await time(['node', ...args]));
  }
  return times.map(median);
}

async function startRows({ exec }: Sandbox): Promise<Row[]> {
  const forms = Object.entries({ 'status --short': TARGET.shortMs, status: TARGET.tableMs });
  const [bare, ...medians] = await mediansOf(
    [['-e', '0'], ...forms.map(([form]) => [DIRIGO, ...form.split(' ')])],
    async (command) => {
      const start = performance.now();
      await exec(command);
      return performance.now() - start;
    },
  );
  return forms.map(([form, target], index) => ({
    what: `\`dirigo ${form}\` with 20 agents, median`,
    baseline: `${bare.toFixed(0)} ms for a bare Node`,
    dirigo: `${medians[index].toFixed(0)} ms`,
    target: `under ${target} ms more`,
    met: medians[index] - bare < target,
  }));
}

async function pickRow(sandbox: Sandbox): Promise<Row> {
  const tab = sandbox.openTab();
  await tab.sees('exit 0]');
  const [bare, picker] = await mediansOf(
    [
      ['-p', '"Task " + "number"'],
      [DIRIGO, 'pick'],
    ],
    async (command) => {
      const start = performance.now();
      const ended = tab.run(command);
      const shown = await tab.sees('Task number');
      if (command.includes('pick')) tab.press('q');
      await tab.sees(ended);
      return shown - start;
    },
  );
  return {
    what: 'Until `dirigo pick` shows 50 agents with their names, median',
    baseline: `${bare.toFixed(0)} ms for a bare Node`,
    dirigo: `${picker.toFixed(0)} ms`,
    target: `under ${TARGET.pickMs} ms`,
    met: picker < TARGET.pickMs,
  };
}

/** The CPU time of all of a process's threads. */
function cpuMs(pid: number) {
  const times = readdirSync(`/proc/${pid}/task`).map((id) => readFileSync(`/proc/${pid}/task/${id}/schedstat`, 'utf8'));
  return times.reduce((sum, text) => sum + Number.parseInt(text, 10) / 1e6, 0);
}

/** The watcher's CPU time for one change, with the polls that fall between changes. */
const changeCost = (finished: number): Promise<number> =>
  withSandbox(async (sandbox) => {
    const agent = await startStandIn(sandbox, 'agent');
    await agent.report('completed');
    const folder = statusFolder(sandbox.env);
    const record = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8'));
    for (let id = 0; id < finished; id++) {
      writeFileSync(join(folder, `0.${id}.json`), JSON.stringify({ ...record, id: `${id}`, finished: true }));
    }
    const watch = readerOf(sandbox).start('watch', '--json');
    await watch.isWatching();
    await sleep(SETTLE_MS);
    const [lines, before] = [createInterface(watch.child.stdout), cpuMs(watch.child.pid)];
    for (let change = 0; change < CHANGES; change++) {
      await Promise.all([once(lines, 'line'), agent.report(STATES[change % 2])]);
      await sleep(10);
    }
    return (cpuMs(watch.child.pid) - before) / CHANGES;
  });

async function changeRow(): Promise<Row> {
  const [none, many] = [await changeCost(0), await changeCost(FINISHED)];
  return {
    what: `CPU of \`dirigo watch --json\` for one change, beside ${FINISHED} finished runs`,
    baseline: `${none.toFixed(2)} ms beside none`,
    dirigo: `${many.toFixed(2)} ms`,
    target: `under ${TARGET.changeTimes} times as much`,
    met: many < TARGET.changeTimes * none,
  };
}

async function idleRow(sandbox: Sandbox): Promise<Row> {
  const bare = spawn('node', ['-e', 'setInterval(() => {}, 1e6)'], { env: sandbox.env });
  const pids = [bare.pid, readerOf(sandbox).start('watch', '--json').child.pid];
  await sleep(SETTLE_MS);
  const before = pids.map(cpuMs);
  await sleep(IDLE_MS);
  const [baseline, share] = pids.map((pid, index) => (100 * (cpuMs(pid) - before[index])) / IDLE_MS);
  return {
    what: 'CPU of `dirigo watch --json` while none of 20 agents changes',
    baseline: `${baseline.toFixed(3)}% for an idle Node`,
    dirigo: `${share.toFixed(3)}%`,
    target: `under ${TARGET.cpuPercent}% of a core`,
    met: share < TARGET.cpuPercent,
  };
}

export default async function status(): Promise<Row[]> {
  return [
    ...(await withAgents(20, startRows)),
    await withAgents(50, pickRow),
    await changeRow(),
    await withAgents(20, idleRow),
  ];
}
