import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { processes } from '@dirigo/reporter/node';
import { describe, expect, test } from 'vitest';
import { needs, unless } from '../../harness/needs.ts';
import { KEYS } from '../../harness/tab.ts';
import { sleep, until } from '../../harness/until.ts';
import { open, RUN } from './tab.ts';

const SWITCH = '/proc/sys/dev/tty/legacy_tiocsti';
const canTypeAhead = () =>
  needs('perl') && unless('this Linux refuses TIOCSTI', !existsSync(SWITCH) || readFileSync(SWITCH, 'utf8') === '1\n');

describe('under dirigo run', () => {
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
    const text = `<${'\x1b[1mé✳\n\x1b]8;;x\x07'.repeat(5000)}>\r\n`;
    run.sandbox.write(join(run.sandbox.project, 'text'), text);
    run.start('stty -opost; cat text');
    await run.status();
    expect(run.output().replaceAll('\x1b]0;● job\x07', '').includes(text)).toBe(true);
  });

  test('no variable is on any command line', async () => {
    const run = await open({ 'npm_config_//host/:_authToken': 'secret', PLAIN: 'secret' });
    run.start('echo ready; read _');
    await run.tab.sees('ready');
    const commands = processes.list().map(({ command }) => command);
    expect(commands.filter((command) => command.includes('leader.sh'))).not.toEqual([]);
    expect(commands.filter((command) => /(_authToken|PLAIN)=secret/.test(command))).toEqual([]);
  });

  test.runIf(needs('bash')).each([
    ['at the prompt', ['bash', '--norc', '-i', '-c']],
    ['in a script', ['bash', '-c']],
  ])('Ctrl-C ends a loop %s', async (_, shell) => {
    const run = await open();
    const loop = `for n in 1 2; do ${RUN.join(' ')} sh -c "echo round $n; exec sleep 600"; done`;
    run.tab.run([...shell, loop]);
    await run.tab.sees('round 1');
    run.tab.press(KEYS.ctrlC);
    await run.tab.sees(/exit \d+\]|round 2/);
    expect(run.tab.screen()).not.toContain('round 2');
  });

  test.runIf(canTypeAhead())('lines typed ahead are echoed once, and those that the command leaves run', async () => {
    const run = await open();
    run.start('read first; echo "read $first"; until [ -e go ]; do sleep 0.05; done');
    run.tab.press('early\recho $((6 * 7))\r');
    await run.tab.sees('read early');
    run.tab.press('echo $((7 * 7))\recho half');
    await run.tab.sees('echo half');
    run.sandbox.write(join(run.sandbox.project, 'go'), '');
    await run.tab.sees(/42.*49/s);
    run.tab.press('way\r');
    await run.tab.sees('halfway');
    expect(run.output().match(/\(\([67] \* 7\)\)/g)).toEqual(['((6 * 7))', '((7 * 7))']);
  });

  test('with no PTY to be had, the command runs without one', async () => {
    const run = await open();
    // The addon is the only way to a PTY, so it fails here as it does when they have run out.
    const script = join(run.sandbox.project, 'no-pty.cjs');
    run.sandbox.write(
      script,
      `const { dlopen } = process;
      process.dlopen = (module, ...rest) => {
        dlopen(module, ...rest);
        module.exports = { open() { throw new Error('openpty(3) failed.'); } };
      };`,
    );
    await run.tab.sees(run.tab.run(['node', '--require', script, ...RUN.slice(1), 'sh', '-c', 'echo ran; exit 3']));
    expect(run.tab.screen().trim()).toBe('ran\n[run 1, exit 3]');
  });

  test('in herdr the command stays in the foreground of the real terminal', async () => {
    const run = await open({ HERDR_ENV: '1' });
    run.tab.press('tty > outside\r');
    run.start('tty > inside');
    await run.status();
    expect(run.read('inside')).toEqual(run.read('outside'));
  });

  test('a resize reaches the command', async () => {
    const run = await open();
    run.start(`trap 'stty size; exit' WINCH; stty size; while sleep 0.05; do :; done`);
    await run.tab.sees('40 110');
    run.tab.pty.resize(90, 30);
    await run.tab.sees('30 90');
  });

  test.each([
    ['Ctrl-Z', '', '\x1a', {}],
    ['Ctrl-Z with bash as the leader', '', '\x1a', { DIRIGO_TEST_SHELL: '/bin/bash' }],
    ["the command's own SIGTSTP", 'read _; kill -TSTP 0;', '\r', {}],
  ])('%s gives the shell back, and fg resumes, time after time', async (_, stop, key, env) => {
    const run = await open(env);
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
    run.tab.press('bg; echo resumed $((6 * 7))\r');
    await run.tab.sees('resumed 42');
    run.tab.press('touch go\r');
    await run.tab.sees('went on');
    await until(() => run.tab.states().at(-1) === 'completed', 'its outcome');
  });

  test('signals reach the command', async () => {
    const run = await open();
    const signals = ['TERM', 'INT', 'HUP', 'USR1'];
    const traps = signals.map((signal) => `trap 'echo got ${signal}' ${signal}`);
    run.start(`${traps.join('; ')}; echo ready; while :; do sleep 0.05; done`);
    await run.tab.sees('ready');
    for (const signal of signals) {
      process.kill(run.pid(), `SIG${signal}`);
      await run.tab.sees(`got ${signal}`);
    }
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

describe('with no terminal dirigo run just runs the command', () => {
  const run = (...command: string[]) =>
    spawnSync(process.execPath, [...RUN.slice(1), ...command], { input: 'in\n', encoding: 'utf8', detached: true });

  test('on the same streams, with the same end', () => {
    expect(run('sh', '-c', 'cat; echo err >&2; exit 7')).toMatchObject({ status: 7, stdout: 'in\n', stderr: 'err\n' });
    expect(run('sh', '-c', 'kill -TERM $$')).toMatchObject({ signal: 'SIGTERM' });
    expect(run('no-such-agent')).toMatchObject({ status: 127, stderr: 'dirigo: no-such-agent: command not found\n' });
  });

  test('and passes signals on', () => {
    const script = `trap 'exit 42' INT; kill -INT $PPID; while :; do sleep 0.05; done`;
    expect(run('sh', '-c', script).status).toBe(42);
  });
});
