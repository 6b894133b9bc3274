// Calls on a terminal that Node lacks, made through the system's own programs.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { SOURCE } from '@dirigo/installer';

/** From the systems' headers: TIOCGWINSZ, TIOCSWINSZ and TIOCSTI. */
const [GET_SIZE, SET_SIZE, TYPE] =
  process.platform === 'linux' ? [0x5413, 0x5414, 0x5412] : [0x40087468, 0x80087467, 0x80017472];
/** A terminal holds no more input than this. */
const MAX_INPUT_BYTES = 4095;
const PERL_SCRIPT = join(SOURCE, 'bin/run/terminal.pl');
const env = { PATH: `/usr/bin:/bin:${process.env.PATH}` };

/** Returns what `stty` printed, which is nothing if it failed. */
export const stty = (fd: number, ...args: string[]): string =>
  spawnSync('stty', args, { env, stdio: [fd, 'pipe', 'ignore'], encoding: 'utf8' }).stdout?.trim() ?? '';

/** Copies this terminal's size to another, in pixels too. It fails where there is no Perl. */
export const copySize = (to: number): boolean =>
  spawnSync('perl', [PERL_SCRIPT, 'copy-size', `${GET_SIZE}`, `${SET_SIZE}`], { env, stdio: [0, to, 'ignore'] })
    .status === 0;

/** Puts keys in this terminal's input, as if they were typed. It needs Perl, and Linux can be built to refuse it. */
export function typeAhead(keys: Buffer): void {
  const input = keys.subarray(0, MAX_INPUT_BYTES);
  spawnSync('perl', [PERL_SCRIPT, 'type', `${TYPE}`], { env, input, stdio: ['pipe', 'ignore', 'ignore'] });
}

/** Reads what a descriptor that does not block has now. */
export function readNow(fd: number, limit: number): Buffer {
  const bytes = Buffer.allocUnsafe(limit);
  let length = 0;
  try {
    for (let read = 1; read > 0 && length < limit; length += read)
      read = readSync(fd, bytes, length, limit - length, null);
  } catch {
    // There is no more.
  }
  return bytes.subarray(0, length);
}

/** Takes the input that waits in a terminal. A line that is not finished is only there to take in raw mode. */
export function takeInput(path: string): Buffer {
  let fd: number;
  try {
    fd = openSync(path, constants.O_RDONLY | constants.O_NOCTTY | constants.O_NONBLOCK);
  } catch {
    return Buffer.alloc(0);
  }
  const input = readNow(fd, MAX_INPUT_BYTES);
  closeSync(fd);
  return input;
}
