import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import type { Descriptor } from '@dirigo/reporter';
import { cliOf, isConnection, isMultiplexer, isPrompt } from '../receiver/commands.ts';

/** The process in a pane's foreground that its reports belong to. Their marks go when it ends. */
export interface Job {
  pid: number;
  kind: 'prompt' | 'connection' | 'program';
  /** The agent CLI that it is, if it runs on this machine. */
  cli?: Descriptor;
  /** It is a connection to a multiplexer on this machine, whose agents keep their own records. */
  isMultiplexer?: boolean;
}

/** npm installs a CLI as a script, which starts the real program. */
const withoutInterpreter = (argv: string[]): string[] =>
  /^(node|bun|sh|bash)$/.test(basename(argv[0] ?? '')) ? argv.slice(1) : argv;

/** This also works for another user's process, such as `sudo docker exec`. */
export function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Returns `undefined` if nothing runs on this terminal. `ps` runs asynchronously, because other panes keep writing. */
export async function findJob(tty: string): Promise<Job | undefined> {
  const columns = ['pid', 'stat', 'args'].flatMap((name) => ['-o', `${name}=`]);
  const { stdout } = await promisify(execFile)('ps', ['-ww', ...columns, '-t', tty]).catch(() => ({ stdout: '' }));
  // A `+` in its state means that a process is in the foreground.
  const foreground = [...stdout.matchAll(/^ *(\d+) +[^Z ]\S*\+\S* +(.*)$/gm)].map(([, pid, args = '']) => ({
    pid: Number(pid),
    argv: args.split(' '),
  }));

  // A script that runs ssh or an agent may go on after it, so the script itself is the last choice.
  for (const { pid, argv } of foreground) {
    if (isConnection(argv)) return { pid, kind: 'connection', isMultiplexer: isMultiplexer(argv) };
    const cli = cliOf(withoutInterpreter(argv));
    if (cli) return { pid: foreground.find((other) => cliOf(other.argv) === cli)?.pid ?? pid, kind: 'program', cli };
  }
  const program = foreground.find(({ argv }) => !isPrompt(argv));
  if (program) return { pid: program.pid, kind: 'program' };
  return foreground[0] && { pid: foreground[0].pid, kind: 'prompt' };
}
