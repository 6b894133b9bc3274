import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import { CLIS } from '../../../packages/cli/src/clis.ts';
import { rcLine } from '../../../packages/cli/src/shell/rc-line.ts';
import { isOnPath } from '../../../test/harness/needs.ts';
import { DIRIGO, temporaryFolder } from '../../../test/harness/paths.ts';
import { sleep } from '../../../test/harness/until.ts';
import { median, percentile, type Row } from '../row.ts';

const KEYS = 400;
const TARGET_MS = 2;
const STARTS = 21;
const SHELL_TARGET_MS = 10;
/** An agent itself takes a second or more to start. */
const AGENT_TARGET_MS = 400;
/** The program echoes, as a TUI does, rather than the kernel. */
const ECHO = ['/bin/sh', '-c', 'stty raw -echo; printf ready; exec cat'];

async function open([program, ...args]: string[]) {
  const pty = spawn(program, args, { env: { PATH: process.env.PATH, LC_DIRIGO_ACTIVITY: '2' } });
  const sees = (text: string) =>
    new Promise<number>((resolve) => {
      const listener = pty.onData((data) => {
        if (!data.includes(text)) return;
        listener.dispose();
        resolve(performance.now());
      });
    });
  await sees('ready');
  const times: number[] = [];
  async function press() {
    const [echoed, start] = [sees('~'), performance.now()];
    pty.write('~');
    times.push((await echoed) - start);
  }
  return { pty, times, press };
}

async function echoRows(): Promise<Row[]> {
  const tabs = [await open(ECHO), await open([process.execPath, DIRIGO, 'run', '--', ...ECHO])];
  // In turns, so that both meet the same load, and with pauses, so that each key finds them asleep.
  for (let key = 0; key < KEYS; key++) for (const tab of tabs) await sleep(5).then(tab.press);
  for (const { pty } of tabs) pty.kill();

  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([name, share]) => {
    const [bare, wrapped] = tabs.map(({ times }) => percentile(times, share));
    return {
      what: `A key's echo under \`dirigo run\`, ${name}`,
      baseline: `${bare.toFixed(2)} ms`,
      dirigo: `${wrapped.toFixed(2)} ms`,
      target: `at most ${TARGET_MS} ms more`,
      met: wrapped - bare <= TARGET_MS,
    };
  });
}

/** How long a program takes in a terminal that has only a title. */
function timeOf([program, ...args]: string[], env): Promise<number> {
  const start = performance.now();
  // The exit event can come late, so the end is a word on the screen.
  const pty = spawn(program, args, { env });
  return new Promise((resolve) => pty.onData((data) => data.includes('ended') && resolve(performance.now() - start)));
}

/** The same command in a shell with an empty rc file, and in one with Dirigo's line. All the agents are on the PATH. */
async function startRows(): Promise<Row[]> {
  const root = temporaryFolder();
  const [bin, agent] = [join(root, 'bin'), CLIS[0].program];
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const { program } of CLIS) writeFileSync(join(bin, program), '#!/bin/sh\n', { mode: 0o755 });
  for (const [shell, file] of Object.entries({ bash: '.bashrc', zsh: '.zshrc', fish: '.config/fish/config.fish' })) {
    for (const [home, line] of Object.entries({ bare: '', dirigo: rcLine(shell, join(dirname(DIRIGO), 'shell')) })) {
      // This folder keeps fish from making completions out of every manual page.
      for (const folder of ['.config/fish', '.local/share/fish/generated_completions']) {
        mkdirSync(join(root, home, folder), { recursive: true });
      }
      writeFileSync(join(root, home, file), `${line}\n`);
    }
  }

  const rows: Row[] = [];
  for (const [what, shell, command, target] of [
    ...['bash', 'zsh', 'fish'].filter(isOnPath).map((shell) => [`A new ${shell}`, shell, 'true', SHELL_TARGET_MS]),
    ['Starting an agent that is not wrapped', 'bash', `${agent} --version`, AGENT_TARGET_MS],
    ['Starting and ending one that is wrapped', 'bash', agent, AGENT_TARGET_MS],
  ]) {
    const times = { bare: [], dirigo: [] };
    for (let start = 0; start < STARTS; start++) {
      for (const [home, list] of Object.entries(times)) {
        const env = { HOME: join(root, home), PATH: `${bin}:${process.env.PATH}`, TERM: 'xterm-256color' };
        list.push(await timeOf([shell, '-i', '-c', `${command}; echo ended`], env));
      }
    }
    const [bare, dirigo] = [median(times.bare), median(times.dirigo)];
    rows.push({
      what: `${what}, with the rc line`,
      baseline: `${bare.toFixed(1)} ms`,
      dirigo: `${dirigo.toFixed(1)} ms`,
      target: `at most ${target} ms more`,
      met: dirigo - bare <= target,
    });
  }
  rmSync(root, { recursive: true, force: true });
  return rows;
}

export default async (): Promise<Row[]> => [...(await echoRows()), ...(await startRows())];
