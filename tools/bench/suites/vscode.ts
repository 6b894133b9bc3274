import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { addEditor, startEditor } from '../../../test/e2e/vscode/editor.ts';
import { localAgent, printer } from '../../../test/e2e/vscode/programs.ts';
import type { Window } from '../../../test/e2e/vscode/window.ts';
import { DIRIGO } from '../../../test/harness/paths.ts';
import { createSandbox, type Sandbox } from '../../../test/harness/sandbox.ts';
import { sleep } from '../../../test/harness/until.ts';
import { median, percentile, type Row } from '../row.ts';

const ROUNDS = Number(process.env.DIRIGO_BENCH_ROUNDS ?? 5);
const CHANGES = 8 * ROUNDS;
const FILE_MB = 16;
/** Lets the editor finish what the last step started. */
const REST_MS = 300;

async function open(hasExtension: boolean) {
  const sandbox = await createSandbox();
  addEditor(sandbox);
  if (hasExtension) await sandbox.exec(['node', DIRIGO, 'setup', '--yes', 'vscode']);
  const editor = await startEditor(sandbox);
  return { sandbox, editor, window: await editor.open() };
}

type Opened = { sandbox: Sandbox; window: Window };

/** When the page first shows this, in milliseconds since the epoch. */
const whenShown = (window: Window, check: () => boolean) =>
  new Promise<number>((resolve) => {
    const watcher = () => check() && window.watchers.delete(watcher) && resolve(Date.now());
    window.watchers.add(watcher);
  });

/** The editor's own figure, which counts the loading of the code. */
async function activationMs({ window }: Opened) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await window.reload();
    await window.page.locator('.activitybar a[aria-label^="Agents"]').waitFor();
    await window.command('extensions');
    const row = window.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: /Dirigo.*\d+ms/ });
    times.push(Number(/(\d+)ms/.exec(await row.locator('.activation-time').textContent())[1]));
    await window.command('closeFiles');
  }
  return median(times);
}

async function start({ window }: Opened, program) {
  await window.newTerminal();
  await window.enter(program.command);
  await window.sees(program.cue);
  return program;
}

async function lagsOf(change: (round: number) => Promise<number>) {
  const lags = [];
  for (let round = 0; round < CHANGES; round++) {
    await sleep(REST_MS);
    lags.push(await change(round));
  }
  return percentile(lags, 0.95);
}

async function textLag(opened: Opened) {
  const { print } = await start(opened, printer(opened.sandbox, 'text'));
  return lagsOf(async (round) => {
    const [sent, shown] = [
      Date.now(),
      whenShown(opened.window, () => opened.window.shown().screen.includes(`<${round}>`)),
    ];
    print(`<${round}>\n`);
    return (await shown) - sent;
  });
}

async function markLags(opened: Opened) {
  const { sandbox, window } = opened;
  const stateOf = (round: number) => (round % 2 ? 'running' : 'waiting');
  const marked = (round: number) => whenShown(window, () => window.marks().endsWith(round % 2 ? '●' : '◆'));
  await window.newTerminal();

  const local = await start(opened, localAgent(sandbox, 'local'));
  const fromRecord = await lagsOf(async (round) => {
    const shown = marked(round);
    local.set(stateOf(round));
    const at = await shown;
    const [{ since }] = JSON.parse((await sandbox.exec(['node', DIRIGO, 'status', '--json'])).stdout);
    return at - Date.parse(since);
  });

  const far = await start(opened, printer(sandbox, 'far'));
  const fromOutput = await lagsOf(async (round) => {
    const [sent, shown] = [Date.now(), marked(round)];
    far.packet(stateOf(round));
    return (await shown) - sent;
  });
  return { fromRecord, fromOutput };
}

function hostMegabytes({ sandbox }: Opened) {
  const { pid } = sandbox.processes().findLast(({ command }) => command.includes('--type=extensionHost'));
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

/** The editors take turns, so that both meet the same load. Each prompt is awaited, so reading what is left counts. */
async function catSpeeds(editors: Opened[]) {
  const line = `${'2026-01-01 12:00:00 [info] the cache has served another request'.padEnd(63)}\n`;
  const speeds = editors.map(() => []);
  for (const { sandbox, window } of editors) {
    sandbox.write(join(sandbox.project, 'large'), line.repeat(FILE_MB * 16_384));
    await window.command('killAll');
    await window.newTerminal();
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { window }] of editors.entries()) {
      await sleep(4 * REST_MS);
      const started = Date.now();
      await window.enter(`cat large; echo round $((${round}))`);
      await window.sees(new RegExp(`round ${round}\\s+\\d+>`), 300_000);
      speeds[index].push((1000 * FILE_MB) / (Date.now() - started));
    }
  }
  return speeds.map(median);
}

export default async function vscode(): Promise<Row[]> {
  const editors = [];
  try {
    editors.push(await open(true));
    const activation = await activationMs(editors[0]);
    const { fromRecord, fromOutput } = await markLags(editors[0]);
    editors.push(await open(false));
    const text = await textLag(editors[1]);
    const [speed, bareSpeed] = await catSpeeds(editors);
    const [memory, bareMemory] = editors.map(hostMegabytes);
    const loss = 100 * (1 - speed / bareSpeed);
    const lag = (what: string, ms: number): Row => ({
      what,
      baseline: `${text} ms for text`,
      dirigo: `${ms} ms`,
      target: 'under 150 ms',
      met: ms < 150,
    });
    return [
      { what: 'Activation', baseline: 'none', dirigo: `${activation} ms`, target: 'under 50 ms', met: activation < 50 },
      lag("From a local agent's report to its mark, p95", fromRecord),
      lag('From a packet in the output to its mark, p95', fromOutput),
      {
        what: `\`cat\` of ${FILE_MB} MB in a terminal`,
        baseline: `${bareSpeed.toFixed(1)} MB/s`,
        dirigo: `${speed.toFixed(1)} MB/s, ${loss.toFixed(0)}% slower`,
        target: 'under 10% slower',
        met: loss < 10,
      },
      {
        what: `The extension host's memory after ${ROUNDS * FILE_MB} MB of output`,
        baseline: `${bareMemory.toFixed(0)} MB`,
        dirigo: `${memory.toFixed(0)} MB`,
        target: 'less than that output more',
        met: memory - bareMemory < ROUNDS * FILE_MB,
      },
    ];
  } finally {
    for (const { editor, sandbox } of editors) {
      await editor.close();
      await sandbox.close();
    }
  }
}
