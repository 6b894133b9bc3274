import { rmSync } from 'node:fs';
import { listAgents } from '@dirigo/agents';
import { encode, PROTOCOL, VERSION } from '@dirigo/protocol';
import { clock } from '@dirigo/reporter/node';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../test/harness/paths.ts';
import { CLIS } from '../../cli/src/clis.ts';
import { readOutput } from '../src/output.ts';
import { rowsOf } from '../src/rows.ts';

const TTY = '/dev/null';
const packet = (state, source = 'claude', id = undefined) =>
  encode({ protocol: PROTOCOL, version: VERSION, source, id, operation: 'set', state, presentation: 'markOnly' });
const status = (report) => `\x1b]7501;${report}\x07`;
const listed = () => listAgents().map(({ source, state }) => `${source} ${state}`);

/** Lets every timer run, and the records be written. */
async function settle() {
  for (let round = 0; round < 5; round++) await vi.runAllTimersAsync().then(() => new Promise(setImmediate));
}

/** The watchers of the terminal's device. */
const watchers = new Set<() => void>();
let hasKeyboard: boolean;

/** A spinner turns, and the editor hands nothing over. */
async function spin(ms: number, frameMs = 32) {
  for (let time = 0; time < ms; time += frameMs) {
    await vi.advanceTimersByTimeAsync(frameMs);
    for (const watcher of watchers) watcher();
  }
  await settle();
}

function watch(onWrite) {
  watchers.add(onWrite);
  return () => void watchers.delete(onWrite);
}

function read(...argv: string[]) {
  const look = async () => ({ tty: TTY, foreground: [{ pid: process.pid, argv }] });
  return readOutput({ clock, log() {}, clis: CLIS, look, watch, hasKeyboard: () => hasKeyboard, onChange() {} });
}

beforeEach(() => {
  watchers.clear();
  hasKeyboard = true;
  const folder = temporaryFolder();
  vi.stubEnv('XDG_CACHE_HOME', folder);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  return () => rmSync(folder, { recursive: true });
});
afterEach(() => void vi.useRealTimers().unstubAllEnvs());

test('an agent behind ssh is listed by its title, with no local folder, and ends with ssh', async () => {
  const output = read('ssh', 'box');
  output.write(`\x1b]0;✳ Fix the login\x07${packet('waiting')}`);
  await settle();
  expect(listAgents()).toMatchObject([{ source: 'claude', state: 'waiting', name: 'Fix the login', tty: TTY }]);
  expect(listAgents()[0].cwd).toBeUndefined();
  output.end();
  await settle();
  expect(listed()).toEqual([]);
});

test("a program's outcome stays until the next command", async () => {
  const output = read('make');
  output.write(status('state=error:app=make'));
  output.end();
  await settle();
  expect(listAgents()).toMatchObject([{ source: 'make', state: 'failed', cwd: process.cwd() }]);
  await output.close();
  expect(listed()).toEqual([]);
});

test.each(['before', 'after'])("a plugin's record that comes %s ours is the only one", async (when) => {
  const output = read('claude');
  output.write(packet('running'));
  if (when === 'after') await settle();
  expect(listed()).toEqual(when === 'after' ? ['claude running'] : []);
  output.yieldTo([{ source: 'claude', writer: 1, since: Date.now() }]);
  output.write(packet('waiting'));
  await settle();
  expect(listed()).toEqual([]);
});

test("an earlier run's outcome in the terminal does not stand for the agent behind ssh", async () => {
  const output = read('ssh', 'box');
  output.yieldTo([{ source: 'claude', writer: 1, finished: true, since: Date.now() - 1 }]);
  output.write(packet('running'));
  await settle();
  expect(listed()).toEqual(['claude running']);
});

test('what a local tmux passes on marks the tab, and is not listed a second time', async () => {
  const output = read('tmux', 'attach');
  output.write(packet('failed'));
  await settle();
  expect([listed(), output.passedOn()]).toEqual([[], [{ source: 'claude', state: 'failed' }]]);
  output.see();
  expect(output.passedOn()[0].seen).toBe(true);
});

test("Codex's own report of a dialog that its hooks miss corrects its record", async () => {
  const { app } = CLIS.find(({ name }) => name === 'codex').ownStatus;
  const output = read('codex');
  output.yieldTo([{ source: 'codex', writer: 1, since: Date.now() }]);
  output.write(status(`state=idle:app=${app}`) + packet('running', 'codex') + status(`state=working:app=${app}`));
  await settle();
  output.write(status(`state=blocked:app=${app}`));
  await settle();
  expect(listed()).toEqual([]);
  expect(output.corrections().get('codex')).toMatchObject({ state: 'waiting', over: 'running' });
});

describe('while the editor holds output back', () => {
  async function farDialog() {
    const output = read('ssh', 'box');
    output.write(packet('waiting'));
    await settle();
    return output;
  }

  test.each([
    ['Linux', 32],
    ['macOS', 1250],
  ])('a dialog ends once a spinner turns, with the writes that %s shows', async (_, frameMs) => {
    const output = await farDialog();
    await spin(3000, frameMs);
    expect(listed()).toEqual(['claude running']);
    output.write(packet('running') + packet('completed'));
    await settle();
    expect([listed(), watchers.size]).toEqual([['claude completed'], 0]);
  });

  test('a dialog that turns out to be open still is shown again', async () => {
    const output = await farDialog();
    await spin(3000);
    output.write('the user has only scrolled');
    await settle();
    expect(listed()).toEqual(['claude waiting']);
  });

  test("a dialog in a far tmux stays, since the spinner may be another pane's", async () => {
    read('ssh', 'box').write(packet('waiting', 'claude', '%3'));
    await settle();
    await spin(3000);
    expect(listed()).toEqual(['claude waiting']);
  });

  test('a dialog stays if it blinks, if a write is seen after its handover, or if no key could reach it', async () => {
    const output = await farDialog();
    for (let blink = 0; blink < 5; blink++) {
      output.write('a frame');
      await spin(1000, 1000);
    }
    await spin(10_000, 5000);
    expect(listed()).toEqual(['claude waiting']);
    output.write('a frame');
    hasKeyboard = false;
    await spin(10_000);
    expect(listed()).toEqual(['claude waiting']);
  });

  test.each([
    ['a form, which its record missed, ends', 'running', 0, 'running'],
    ['an approval, whose end its record missed, ends', 'waiting', 0, 'running'],
    ['a dialog that its record has told of since stays', 'waiting', 1000, 'waiting'],
  ])('in Codex, %s', async (_, recorded, later, wanted) => {
    const agent = { source: 'codex', state: recorded, since: Date.now() + later, tty: TTY, writer: 1 };
    const output = read('codex');
    const shown = () => rowsOf([agent], [{ tty: TTY, corrections: output.corrections() }])[0].state;
    output.yieldTo([agent]);
    output.write(status('state=idle:app=codex') + packet('running', 'codex') + status('state=working:app=codex'));
    output.write(packet(recorded, 'codex') + status('state=blocked:app=codex'));
    await settle();
    expect(shown()).toBe('waiting');
    await spin(3000);
    expect(shown()).toBe(wanted);
  });
});

test('plain output sets no timer', () => {
  read('cat').write('\x1b]0;a title\x07text\x1b]777;notify;Build;done\x07\x1b]133;A\x07');
  expect(vi.getTimerCount()).toBe(0);
});
