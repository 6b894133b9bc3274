import { createTracker, STATES } from '@dirigo/protocol';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { open } from './fake-host.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const TMUX = { TMUX: '/tmp/tmux-1/default,1,0', TMUX_PANE: '%3' };

test.each(['packet', 'program-status'])('the tracker reads every state and the clear from %s', async (name) => {
  const tracker = createTracker();
  const { show } = open({ DIRIGO_OUTPUTS: name }, { write: tracker.write });
  for (const state of STATES) {
    await show('running', state);
    expect(tracker.mark).toMatchObject({ source: 'codex', state });
  }
  await show(undefined);
  expect(tracker.mark).toBe(undefined);
});

describe('packet', () => {
  test('welcomes a banner only for an ending that the CLI does not announce', async () => {
    const { show, written } = open({ DIRIGO_OUTPUTS: 'packet' }, { wantsBanner: true });
    await show(...STATES);
    expect(STATES.filter((_, index) => written[index].includes('markAndNotify'))).toEqual(['completed', 'failed']);
  });

  test('that is named under tmux is wrapped, and carries the pane', async () => {
    const { show, written, commands } = open({ ...TMUX, DIRIGO_OUTPUTS: 'packet' });
    await show(undefined);
    const body = '{"protocol":"dirigo.activity","version":2,"source":"codex","operation":"clear","id":"%3"}';
    expect(written).toEqual([`\x1bPtmux;\x1b\x1b]777;notify;dirigo.activity;${body}\x07\x1b\\`]);
    expect(commands).toEqual([]);
  });
});

describe('program-status', () => {
  // zellij 0.46 shows a record with an id only if it is `blocked` or `error`, and the next tmux drops it.
  test("writes the root record, and ends it without the `clear` that would remove other programs' records", async () => {
    const { show, written } = open({ ZELLIJ: '0' });
    await show({ state: 'running' }, { state: 'waiting', reason: 'question' }, undefined);
    expect(written).toEqual([
      '\x1b]7501;state=working:app=codex:dirigo=set\x1b\\',
      '\x1b]7501;state=blocked:app=codex:dirigo=set:kind=question\x1b\\',
      '\x1b]7501;state=idle:app=codex:dirigo=clear\x1b\\',
    ]);
  });

  test('keeps to an id of its own where the CLI writes the root, also to clear', async () => {
    const { show, written } = open({}, { native: ['root-record'] });
    await show({ state: 'waiting', reason: 'plan' }, { state: 'waiting', reason: 'question' }, undefined);
    expect(written).toEqual([
      '\x1b]7501;state=blocked:id=dirigo/codex:app=codex:kind=permission\x1b\\',
      '\x1b]7501;state=blocked:id=dirigo/codex:app=codex:kind=question\x1b\\',
      '\x1b]7501;state=clear:id=dirigo/codex\x1b\\',
    ]);
  });

  test('sends a message without controls and within the limit, past which a terminal drops the report', async () => {
    const { show, written } = open({});
    await show({ state: 'failed', message: `a\n\x1b\x9c${'😀'.repeat(1000)}` });
    const message = Buffer.from(/msg=([\w+/=]+)/.exec(written[0])[1], 'base64');
    expect(message.toString()).toBe(`a   ${'😀'.repeat(508)}`);
    expect(message.length).toBeLessThanOrEqual(2048);
  });
});

describe('user-var', () => {
  const vars = (source, state) =>
    `\x1b]1337;SetUserVar=dirigo_source=${btoa(source)}\x07\x1b]1337;SetUserVar=dirigo_state=${btoa(state)}\x07`;
  const ITERM = { TERM_PROGRAM: 'iTerm.app', TERM_PROGRAM_VERSION: '3.7.0', DIRIGO_OUTPUTS: 'user-var' };

  test("sets both variables and iTerm2's status, and empties them all", async () => {
    const { show, written } = open(ITERM);
    await show('waiting', undefined);
    expect(written).toEqual([
      `${vars('codex', 'waiting')}\x1b]21337;status=Waiting;indicator=#ffaf00\x07`,
      `${vars('', '')}\x1b]21337;status=;indicator=\x07`,
    ]);
  });

  test.each([
    ['3.7.0', ['wait', 'work', 'idle'], ['work', 'wait', 'work', 'work', 'idle']],
    ['3.7.5', ['wait', 'done', 'error', 'work', 'idle'], ['work', 'wait', 'done', 'error', 'idle']],
  ])('each status holds a word by which iTerm2 %s ranks it', async (_, words, expected) => {
    const { show, written } = open(ITERM);
    await show(...STATES);
    const texts = written.map((sequence) => /status=([^;]*)/.exec(sequence)[1].toLowerCase());
    expect(texts.map((text) => words.find((word) => text.includes(word)))).toEqual(expected);
  });

  test('sends no status to an iTerm2 before 3.7', async () => {
    const { show, written } = open({ ...ITERM, TERM_PROGRAM_VERSION: '3.6.10' });
    await show('waiting');
    expect(written).toEqual([vars('codex', 'waiting')]);
  });

  test("leaves iTerm2's status to a CLI that sends it", async () => {
    const { show, written } = open(ITERM, { native: ['iterm-status'] });
    await show('waiting');
    expect(written).toEqual([vars('codex', 'waiting')]);
  });
});

describe('progress', () => {
  const bars = (written) => written.map((sequence) => sequence.slice('\x1b]9;4;'.length, -1));

  test('is busy, paused or an error, and otherwise removed', async () => {
    const { show, written } = open({ DIRIGO_OUTPUTS: 'progress' });
    await show(...STATES, undefined);
    expect(bars(written)).toEqual(['3', '4;100', '0', '2;100', '0', '0']);
  });

  test('is kept alive while there is a bar, and has no timer after that', async () => {
    const { show, written } = open({ DIRIGO_OUTPUTS: 'progress' });
    await show('running');
    await vi.advanceTimersByTimeAsync(29_000);
    await show('completed');
    expect([bars(written), vi.getTimerCount()]).toEqual([['3', '3', '3', '0'], 0]);
  });

  test.each([
    ['outcome', ['2;100', '0']],
    ['all', ['2;100']],
  ])('closing with keep=%s writes %j, and leaves no timer', async (keep, expected) => {
    const { outputs, written } = open({ DIRIGO_OUTPUTS: 'progress' });
    outputs.show({ state: 'failed' });
    await outputs.close(keep);
    expect([bars(written), vi.getTimerCount()]).toEqual([expected, 0]);
  });
});
