import { spawn } from '@lydell/node-pty';
import { DIRIGO } from '../../../test/harness/paths.ts';
import { sleep } from '../../../test/harness/until.ts';
import { percentile, type Row } from '../row.ts';

const KEYS = 400;
const TARGET_MS = 2;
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

export default async function run(): Promise<Row[]> {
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
