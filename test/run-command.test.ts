// `dirigo run` around small scripts, in a tab with an interactive shell.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode, PROTOCOL, wrapForTmux } from '@dirigo/protocol';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DIRIGO } from './harness/paths.ts';
import { createSandbox } from './harness/sandbox.ts';
import { KEYS } from './harness/tab.ts';
import { sleep, until } from './harness/until.ts';

const RUN = ['node', DIRIGO, 'run', '--'];
const packet = (state, fields = {}) =>
  encode({
    protocol: PROTOCOL,
    version: 2,
    source: 'codex',
    operation: 'set',
    state,
    presentation: 'markOnly',
    ...fields,
  });
const native = (state: string) => `\x1b]7501;state=${state}:app=codex\x1b\\`;

async function open(env = {}) {
  const sandbox = await createSandbox({ env });
  onTestFinished(sandbox.close);
  const tab = sandbox.openTab();
  const titles: string[] = [];
  tab.terminal.options.windowOptions = { pushTitle: true, popTitle: true };
  tab.terminal.onTitleChange((title) => titles.push(title));
  await tab.sees('exit 0]');
  let exited: RegExp;
  return {
    sandbox,
    tab,
    titles,
    output: () => tab.chunks.map(({ data }) => data).join(''),
    read: (name: string) => readFileSync(join(sandbox.project, name)),
    titled: (title: string) =>
      until(
        () => titles.at(-1) === title,
        () => `the title ${title}, after ${titles}`,
      ),
    /** Runs a shell script as the command `job`. */
    start(script: string) {
      sandbox.write(join(sandbox.bin, 'job'), `#!/bin/sh\n${script}`, 0o755);
      exited = tab.run([...RUN, 'job']);
    },
    /** A command that prints each of these, and then waits for Enter. */
    play(...steps: string[]) {
      for (const [n, step] of steps.entries()) sandbox.write(join(sandbox.project, `step${n}`), step);
      this.start(steps.map((_, n) => `cat step${n}; echo shown ${n}; read _`).join('\n'));
    },
    async next(n: number) {
      await tab.sees(`shown ${n}`);
      await sleep(250);
      tab.press(KEYS.enter);
    },
    async status() {
      await tab.sees(exited);
      return Number(exited.exec(tab.screen())[1]);
    },
    /** The pid of `dirigo run` itself. */
    pid: () => sandbox.processes().find(({ command }) => command.startsWith(RUN.join(' '))).pid,
  };
}

describe('a command that reports nothing', () => {
  test.each([
    ['exit 0', 'completed', 0],
    ['exit 3', 'failed', 3],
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
  test("has each state marked before its own title, and the shell's title comes back", async () => {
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
    expect(run.titles.at(-1)).toBe('mine');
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
    for (let n = 0; n < 4; n++) await run.next(n);
    await run.status();
    expect(run.tab.packets).toMatchObject([
      { source: 'codex', state: 'running' },
      { state: 'waiting', reason: 'plan' },
      { state: 'completed', presentation: 'markAndNotify' },
      { state: 'cleared' },
    ]);
    expect(run.output()).not.toMatch(/7501|tmux;/);
  });

  test('leaves its outcome standing, and leaves nothing stuck when it is killed', async () => {
    const run = await open();
    run.start(`printf %s '${packet('failed')}'`);
    await run.status();
    run.start(`printf %s '${packet('waiting')}'; sleep 0.2; kill -KILL $$`);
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
    await run.next(0);
    await run.status();
    expect(run.output().match(/\]9;4;[\d;]+/g)).toEqual([']9;4;1;40']);
  });
});

describe('otherwise it is invisible', () => {
  test('every byte typed or pasted arrives, however much, while the command echoes it', async () => {
    const run = await open();
    const every = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    const keys = Buffer.concat([every, Buffer.from('\x1b[<0;9;9M\x1b[200~'), randomBytes(100_000)]);
    run.start(`stty raw -echo; echo ready; head -c ${keys.length} | tee typed | tr -c x x`);
    await run.tab.sees('ready');
    // In pieces: this tab's own writer would spin on a full buffer.
    for (let at = 0; at < keys.length; at += 2000) await sleep(2, run.tab.pty.write(keys.subarray(at, at + 2000)));
    expect(await run.status()).toBe(0);
    expect(run.read('typed').equals(keys)).toBe(true);
  });

  test('all output arrives as it was written, bare line feeds and the last bytes included', async () => {
    const run = await open({ DIRIGO_OUTPUTS: 'off' });
    const text = `<${'\x1b[1mé✳\n\x1b]8;;x\x07'.repeat(20_000)}>`;
    run.sandbox.write(join(run.sandbox.project, 'text'), text);
    run.start('stty -opost; cat text');
    await run.status();
    expect(run.output().replaceAll('\x1b]0;● job\x07', '').includes(text)).toBe(true);
  });

  test('arguments, variables and terminal settings are as they would be', async () => {
    const run = await open();
    const show = [
      'node',
      '-p',
      'JSON.stringify([process.argv.slice(1), process.env["a.b"]])',
      '--',
      '--help',
      '',
      '$x y',
    ];
    await run.tab.sees(run.tab.run(['env', 'a.b=c', ...RUN, ...show]));
    expect(run.tab.screen()).toContain('[["--help","","$x y"],"c"]');
    run.tab.press('stty erase ^H; stty -g > before\r');
    run.start('stty -g > inside');
    await run.status();
    expect(run.read('inside')).toEqual(run.read('before'));
  });

  test('a resize reaches the command', async () => {
    const run = await open();
    run.start(`trap 'stty size; exit' WINCH; stty size; while sleep 0.05; do :; done`);
    await run.tab.sees('40 110');
    run.tab.pty.resize(90, 30);
    await run.tab.sees('30 90');
  });

  test.each([
    ['Ctrl-Z', '', '\x1a'],
    ["the command's own SIGTSTP", 'read _; kill -TSTP 0;', '\r'],
  ])('%s gives the shell back, and fg resumes, time after time', async (_, stop, key) => {
    const run = await open();
    run.start(`for n in 1 2 3; do echo "ready $n"; ${stop} read word; echo "got $word"; done; exit 5`);
    for (const n of [1, 2, 3]) {
      await run.tab.sees(`ready ${n}`);
      run.tab.press(key);
      await run.tab.sees((screen) => screen.split('Stopped').length > n);
      run.tab.press(`echo shell $((${n} * 11)); fg\r`);
      await run.tab.sees(`shell ${n * 11}`);
      await run.tab.submit(`word${n}`);
      await run.tab.sees(`got word${n}`);
    }
    await run.tab.sees('exit 5]');
  });

  test('bg lets a stopped command go on, and leaves the keyboard to the shell', async () => {
    const run = await open();
    run.start('echo ready; until [ -e go ]; do sleep 0.05; done; echo went on');
    await run.tab.sees('ready');
    run.tab.press('\x1a');
    await run.tab.sees('Stopped');
    run.tab.press('bg\r');
    await sleep(500);
    run.tab.press('touch go\r');
    await run.tab.sees('went on');
    await until(() => run.tab.states().at(-1) === 'completed', 'its outcome');
  });

  test.each(['TERM', 'INT', 'HUP', 'USR1'])('SIG%s reaches the command', async (signal) => {
    const run = await open();
    run.start(`trap 'exit 42' ${signal}; echo ready; while :; do sleep 0.05; done`);
    await run.tab.sees('ready');
    process.kill(run.pid(), `SIG${signal}`);
    expect(await run.status()).toBe(42);
  });

  test.each(['the tab closes', 'dirigo is killed'])('nothing is left running when %s', async (how) => {
    const run = await open();
    run.start('echo ready; exec sleep 600');
    await run.tab.sees('ready');
    if (how === 'the tab closes') run.tab.close();
    else process.kill(run.pid(), 'SIGKILL');
    const left = () => run.sandbox.processes().filter(({ command }) => command !== '/bin/sh -i');
    await until(
      () => left().length === 0,
      () => `the end of ${left().map(({ command }) => command)}`,
      10_000,
    );
  });

  test('a crash leaves the terminal as it was', async () => {
    const run = await open();
    const before = { ...run.tab.terminal.modes };
    run.tab.press('stty -g > before\r');
    run.start(
      `stty raw; printf '\\033[?1049h\\033[>1u\\033[?1003;1004;2004h\\033[?25l\\033=\\033Ptmux;\\033'; kill -KILL $$`,
    );
    await run.status();
    await run.tab.sees(run.tab.run(['sh', '-c', 'stty -g > after; true']));
    expect(run.read('after')).toEqual(run.read('before'));
    expect(run.output()).toContain('\x1b>\x1b[?25h\x1b[?2004l\x1b[?1004l\x1b[?1003l\x1b[<1u\x1b[?1049l');
    expect(run.tab.terminal.modes).toEqual(before);
  });
});

describe('with no terminal it just runs the command', () => {
  const run = (...command: string[]) =>
    spawnSync(process.execPath, [...RUN.slice(1), ...command], { input: 'in\n', encoding: 'utf8', detached: true });

  test('on the same streams, with the same end', () => {
    expect(run('sh', '-c', 'cat; echo err >&2; exit 7')).toMatchObject({ status: 7, stdout: 'in\n', stderr: 'err\n' });
    expect(run('sh', '-c', 'kill -TERM $$')).toMatchObject({ signal: 'SIGTERM' });
    expect(run('no-such-agent')).toMatchObject({ status: 127, stderr: 'dirigo: no-such-agent: command not found\n' });
  });

  test('and passes signals on', () => {
    const script = `trap 'exit 42' INT; sleep 0.2; kill -INT $PPID; while :; do sleep 0.05; done`;
    expect(run('sh', '-c', script).status).toBe(42);
  });
});
