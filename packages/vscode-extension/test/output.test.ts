import { rmSync } from 'node:fs';
import { listAgents } from '@dirigo/agents';
import { encode, PROTOCOL, VERSION } from '@dirigo/protocol';
import { clock } from '@dirigo/reporter/node';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../../test/harness/paths.ts';
import { CLIS } from '../../cli/src/clis.ts';
import { readOutput } from '../src/output.ts';

const TTY = '/dev/null';
const packet = (state, source = 'claude') =>
  encode({ protocol: PROTOCOL, version: VERSION, source, operation: 'set', state, presentation: 'markOnly' });
const status = (report) => `\x1b]7501;${report}\x07`;
const listed = () => listAgents().map(({ source, state }) => `${source} ${state}`);

/** Lets every timer run, and the records be written. */
async function settle() {
  for (let round = 0; round < 5; round++) await vi.runAllTimersAsync().then(() => new Promise(setImmediate));
}

function read(...argv: string[]) {
  const look = async () => ({ tty: TTY, foreground: [{ pid: process.pid, argv }] });
  return readOutput({ clock, log() {}, clis: CLIS, look, onChange() {} });
}

beforeEach(() => {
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

test('plain output sets no timer', () => {
  read('cat').write('\x1b]0;a title\x07text\x1b]777;notify;Build;done\x07\x1b]133;A\x07');
  expect(vi.getTimerCount()).toBe(0);
});
