import { spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { DIRIGO } from '../../test/harness/paths.ts';

/** Reads the peak from /proc, because `resourceUsage` also counts the parent's memory from before the exec. */
const PRINT_USAGE = `import { readFileSync, writeSync } from 'node:fs';
process.on('exit', () => {
  const { user, system } = process.cpuUsage();
  const [, kilobytes] = /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'));
  writeSync(3, JSON.stringify({ seconds: (user + system) / 1e6, megabytes: kilobytes / 1024 }));
});`;

/** Runs `dirigo` with this input and no terminal. Returns its CPU time, its peak memory and its error output. */
export async function usageOf(args: string[], input: Iterable<string | Buffer>) {
  const preload = `data:text/javascript,${encodeURIComponent(PRINT_USAGE)}`;
  const child = spawn(process.execPath, ['--import', preload, DIRIGO, ...args], {
    detached: true,
    env: { PATH: process.env.PATH },
    stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
  });
  // The command may refuse its input before the end.
  Readable.from(input).pipe(child.stdin.on('error', () => {}));
  const [stderr, usage] = await Promise.all([text(child.stderr), text(child.stdio[3])]);
  return { stderr, ...JSON.parse(usage) };
}
