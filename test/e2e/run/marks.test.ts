// The states that `dirigo run` shows.
import { join } from 'node:path';
import { encode, PROTOCOL, wrapForTmux } from '@dirigo/protocol';
import { describe, expect, test } from 'vitest';
import { DIRIGO } from '../../harness/paths.ts';
import { KEYS } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';
import { open, RUN } from './tab.ts';

const packet = (state, fields = {}) =>
  encode({
    protocol: PROTOCOL,
    version: 2,
    source: 'claude',
    operation: 'set',
    state,
    presentation: 'markOnly',
    ...fields,
  });
const native = (state: string) => `\x1b]7501;state=${state}:app=claude-code\x1b\\`;

describe('a command that reports nothing', () => {
  test.each([
    ['exit 0', 'completed', 0],
    ['exit 148', 'failed', 148],
    ['kill -KILL $$', 'failed', 137],
    ['kill -TERM $$', 'interrupted', 143],
  ])('is running, and after `%s` %s', async (script, outcome, status) => {
    const run = await open();
    run.start(script);
    expect(await run.status()).toBe(status);
    expect(run.tab.packets).toMatchObject(['running', outcome].map((state) => ({ source: 'job', state })));
    // A shell names the signal without us too.
    expect(run.tab.screen().trim()).toMatch(/^(Killed\n|Terminated\n)?\[run 1, exit \d+\]$/);
  });

  test('is interrupted by Ctrl-C, even one pressed again and again during a flood', async () => {
    const run = await open();
    run.start('exec cat /dev/zero');
    await run.titled('● job');
    for (let n = 0; n < 5; n++) await sleep(1, run.tab.press(KEYS.ctrlC));
    await until(() => run.tab.states().length === 2, 'an outcome');
    expect(run.tab.states()).toEqual(['running', 'interrupted']);
  });

  test('fails with 127 if it does not exist', async () => {
    const { tab } = await open();
    await tab.sees(tab.run([...RUN, 'no-such-agent']));
    expect(tab.screen().trim()).toBe('dirigo: no-such-agent: command not found\n[run 1, exit 127]');
  });

  test('fails with 126 if it is not a program', async () => {
    const { tab } = await open();
    await tab.sees(tab.run([...RUN, '/dev/null']));
    expect(tab.screen().trim()).toBe('dirigo: /dev/null: cannot be run\n[run 1, exit 126]');
  });

  test('sends no packet to a terminal that did not ask, and still has its mark', async () => {
    const run = await open({ LC_DIRIGO_ACTIVITY: undefined });
    run.start('echo "asked for $LC_DIRIGO_ACTIVITY"');
    await run.status();
    expect(run.tab.screen()).toContain('asked for 2');
    expect(run.output()).not.toContain(']777');
    expect(run.titles).toContain('● job');
  });
});

describe('a command that reports', () => {
  test("has each state marked before its own title, and its outcome is left over the shell's title", async () => {
    const run = await open();
    const states = ['running', 'waiting', 'completed', 'failed', 'interrupted'];
    run.tab.press(`printf '\\033]0;mine\\007'\r`);
    await run.titled('mine');
    run.play(`${native('idle')}\x1b]0;fix ✳ it\x07`, ...states.map((state) => packet(state)), '\x1b]2;next\x1b\\');
    for (const [n, mark] of ['', '● ', '◆ ', '✓ ', '✗ ', '■ '].entries()) {
      await run.titled(`${mark}fix ✳ it`);
      await run.next(n);
    }
    await run.titled('■ next');
    await run.next(6);
    await run.status();
    expect(run.titles.slice(run.titles.lastIndexOf('mine')).slice(0, 2)).toEqual(['mine', '■ next']);
  });

  test('is passed on once a change, though it says each twice, and is cleared at exit', async () => {
    const run = await open({ DIRIGO_OUTPUTS: 'packet' });
    const both = (status, state, fields?) => native(status) + wrapForTmux(packet(state, { id: '%7', ...fields }));
    run.play(
      both('working', 'running', { message: 'Running' }),
      both('blocked', 'waiting', { reason: 'plan' }),
      both('done', 'completed', { presentation: 'markAndNotify' }),
      '\x1b]7501;state=clear\x1b\\',
    );
    for (const [n, state] of ['running', 'waiting', 'completed', undefined].entries()) await run.next(n, state);
    await run.status();
    expect(run.tab.packets).toMatchObject([
      { source: 'claude', state: 'running' },
      { state: 'waiting', reason: 'plan' },
      { state: 'completed', presentation: 'markAndNotify' },
      { state: 'cleared' },
    ]);
    expect(run.output()).not.toMatch(/7501|tmux;/);
  });

  test("is not set back by a plugin that starts after the CLI's own first reports", async () => {
    const run = await open();
    run.play(native('working'), native('blocked') + packet('running') + packet('waiting'), packet('running'));
    for (const [n, state] of ['running', 'waiting', 'running'].entries()) await run.next(n, state);
    await run.status();
    expect(run.tab.states()).toEqual(['running', 'waiting', 'running', 'cleared']);
  });

  test('has no mark if it opens idle and nothing reports, as an agent and ssh do', async () => {
    const run = await open();
    for (const name of ['grok', 'ssh']) run.sandbox.write(join(run.sandbox.bin, name), '#!/bin/sh', 0o755);
    for (const command of [['grok'], ['ssh', 'devbox']]) await run.tab.sees(run.tab.run([...RUN, ...command]));
    expect(run.tab.states()).toEqual([]);
    await run.tab.sees(run.tab.run([...RUN, 'grok', '-p', 'hello']));
    expect(run.tab.states()).toEqual(['running', 'completed']);
  });

  test('is listed: idle, then by its title, and as seen once the tab has the focus', async () => {
    const run = await open({ DIRIGO_MARKS: 'R,W,C,F,I' });
    const report = `\x1b]0;✳ fix the cart\x07${packet('completed')}`;
    const script = `#!/bin/sh\nread _; printf %s '${report}'; stty raw -echo; echo shown; head -c 3; echo left; head -c 4`;
    run.sandbox.write(join(run.sandbox.bin, 'claude'), script, 0o755);
    const listed = async () =>
      JSON.parse((await run.sandbox.exec(['node', DIRIGO, 'status', '--json', '--idle'])).stdout);
    const lists = (wanted) => expect.poll(listed, { timeout: 20_000 }).toMatchObject(wanted);
    const exited = run.tab.run([...RUN, 'claude']);
    await lists([{ source: 'claude', state: null }]);
    run.tab.press(KEYS.enter);
    await run.titled('C ✳ fix the cart');
    await run.tab.sees('shown');
    run.tab.press('\x1b[O');
    await run.tab.sees('left');
    const [record] = await listed();
    expect(record).toMatchObject({ state: 'completed', name: 'fix the cart' });
    expect(record).not.toHaveProperty('seen');
    run.tab.press('\x1b[I');
    await lists([{ state: 'completed', seen: true }]);
    run.tab.press('q');
    await run.tab.sees(exited);
    expect(await listed()).toEqual([]);
  });

  test('leaves its outcome standing, and leaves nothing stuck when it is killed', async () => {
    const run = await open();
    run.start(`printf %s '${packet('failed')}'`);
    await run.status();
    run.start(`printf %s '${packet('waiting')}'; echo shown 0; read _; kill -KILL $$`);
    await run.next(0, 'waiting');
    await run.status();
    expect(run.tab.states()).toEqual(['failed', 'waiting', 'cleared']);
  });

  test("has its query answered ahead of the terminal's own reply", async () => {
    const run = await open();
    run.start(`stty raw -echo; printf '\\033]7501;?\\033\\\\\\033[c'; head -c 13 > replies`);
    await run.status();
    expect(run.read('replies').toString()).toBe('\x1b]7501;?\x1b\\\x1b[?');
  });

  test('keeps its own progress bar, which ours then leaves alone', async () => {
    const run = await open({ DIRIGO_OUTPUTS: 'progress' });
    run.play(`\x1b]9;4;1;40\x07${packet('waiting')}`);
    await run.titled('◆ job');
    await run.next(0);
    await run.status();
    expect(run.output().match(/\]9;4;[\d;]+/g)).toEqual([']9;4;1;40']);
  });
});
