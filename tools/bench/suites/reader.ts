import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startReadingServer } from '../../../test/e2e/tmux/pane.ts';
import { withSandbox } from '../../../test/harness/sandbox.ts';
import { sleep, until } from '../../../test/harness/until.ts';
import { median, type Row } from '../row.ts';

const PANES = 10;
/** Node compacts its heap once after it has been busy, which takes 60 ms and is not a cost of being idle. */
const SETTLE_MS = 50_000;
const IDLE_MS = 20_000;
const FILE_MB = 16;
const ROUNDS = 7;
const TICK_MS = 10;

const procFile = (pid: number | string, name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const megabytes = (pid: number | string) => Number(/VmRSS:\s*(\d+)/.exec(procFile(pid, 'status'))[1]) / 1024;
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Counts every thread, and the children that have ended. */
function cpuMs(pid: number | string) {
  const threads = readdirSync(`/proc/${pid}/task`).map((id) => procFile(pid, `task/${id}/schedstat`));
  const children = procFile(pid, 'stat').split(') ')[1].split(' ').slice(13, 15).map(Number);
  return sum(threads.map((line) => Number.parseInt(line, 10) / 1e6)) + TICK_MS * sum(children);
}

const measureIdle = () =>
  withSandbox(async (sandbox) => {
    const { window, format } = await startReadingServer(sandbox);
    for (let n = 0; n < PANES; n++) {
      const pane = await window(`printf '\\033]7501;state=blocked:app=build\\007'; exec sleep 600`);
      await until(async () => (await format(pane, '#{@dirigo_state}')) === 'waiting', `${pane} is waiting`);
    }
    await sleep(SETTLE_MS);
    const pids = (pattern: RegExp) =>
      sandbox.processes().flatMap(({ pid, command }) => (pattern.test(command) ? pid : []));
    const lasting = pids(/actions\.sh|tmux-helper\.mjs|^cat -u/);
    const before = sum(lasting.map(cpuMs));
    await sleep(IDLE_MS);
    const percent = (100 * (sum(lasting.map(cpuMs)) - before)) / IDLE_MS;
    return { percent, memory: sum([...lasting, ...pids(/^sleep \d$/)].map(megabytes)) };
  });

const measureCat = () =>
  withSandbox(async (sandbox) => {
    const { tmux, window, format } = await startReadingServer(sandbox, ['set -g @dirigo_read off']);
    const file = join(sandbox.root, 'large');
    sandbox.write(
      file,
      `${'2026-01-01 12:00:00 [info] the cache has served another request'.padEnd(63)}\n`.repeat(FILE_MB * 16_384),
    );
    const panes = [await window(), await window(), await window()];
    await tmux('pipe-pane', '-t', panes[2], 'exec cat >/dev/null');
    await tmux('set', '-pt', panes[1], '@dirigo_read', 'all');
    await until(() => format(panes[1], '#{@dirigo_piped}'), 'the pane is read');
    const server = await format('%0', '#{pid}');
    const results = panes.map(() => ({ speeds: [], memory: 0 }));
    // The panes take turns, so that all meet the same load.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, pane] of panes.entries()) {
        const start = performance.now();
        await tmux('send-keys', '-t', pane, `cat ${file}; tmux wait-for -S done`, 'Enter', ';', 'wait-for', 'done');
        results[index].speeds.push((1000 * FILE_MB) / (performance.now() - start));
        if (index === 1 || round === 0) results[index].memory = Math.max(results[index].memory, megabytes(server));
      }
    }
    return results.map(({ speeds, memory }) => ({ speed: median(speeds), memory }));
  });

export default async function reader(): Promise<Row[]> {
  const { percent, memory } = await measureIdle();
  const [bare, read, piped] = await measureCat();
  const loss = 100 * (1 - read.speed / bare.speed);
  return [
    {
      what: `Memory of all processes that read ${PANES} panes`,
      baseline: 'none',
      dirigo: `${memory.toFixed(0)} MB`,
      target: 'under 80 MB',
      met: memory < 80,
    },
    {
      what: 'Their share of a core while the panes are idle',
      baseline: 'none',
      dirigo: `${percent.toFixed(3)}%`,
      target: 'under 0.1%',
      met: percent < 0.1,
    },
    {
      what: `\`cat\` of ${FILE_MB} MB in a pane`,
      baseline: `${bare.speed.toFixed(1)} MB/s`,
      dirigo: `${read.speed.toFixed(1)} MB/s, ${loss.toFixed(0)}% slower`,
      target: 'under 10% slower',
      met: loss < 10,
    },
    {
      what: 'The same, against a pane that is piped to `cat >/dev/null`, which is the least that reading can cost',
      baseline: `${piped.speed.toFixed(1)} MB/s`,
      dirigo: `${read.speed.toFixed(1)} MB/s`,
      target: 'under 10% slower',
      met: read.speed > 0.9 * piped.speed,
    },
    {
      what: `The tmux server's memory after ${ROUNDS * FILE_MB} MB`,
      baseline: `${bare.memory.toFixed(1)} MB`,
      dirigo: `${read.memory.toFixed(1)} MB`,
      target: 'at most 4 MB more',
      met: read.memory - bare.memory <= 4,
    },
  ];
}
