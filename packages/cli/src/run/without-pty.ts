import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { withInherited } from './descriptors.ts';
import { ENDING_SIGNALS, type Ending, killedBy, USER_SIGNALS } from './ending.ts';
import { isInForeground } from './keyboard.ts';
import { launchOf, SHELL, scriptOf } from './launch.ts';

/** A shell complains as it starts in a folder that has been deleted. */
function hasFolder(): boolean {
  try {
    return Boolean(process.cwd());
  } catch {
    return false;
  }
}

function start(command: string[]): ChildProcess {
  const [program = '', ...args] = command;
  if (process.platform === 'win32') return spawn(program, args, { stdio: 'inherit' });
  const stdio = withInherited(['inherit', 'inherit', 'inherit'], args);
  const launch = hasFolder() && launchOf(command);
  if (!launch) return spawn(program, args, { stdio });
  return spawn(SHELL, [scriptOf('start.sh'), '', ...launch.command], { env: launch.env, stdio });
}

/** Runs a command on this process's own streams, with no mark. */
export async function runWithoutPty(command: string[]): Promise<Ending> {
  const signals = process.platform === 'win32' ? (['SIGINT'] as const) : [...ENDING_SIGNALS, ...USER_SIGNALS];
  for (const signal of signals) {
    process.on(signal, () => {
      // A key signals the whole job, so passing the signal on would look like a second Ctrl-C.
      const typed = (signal === 'SIGINT' || signal === 'SIGQUIT') && (isInForeground() ?? process.platform === 'win32');
      if (!typed) child.kill(signal);
    });
  }
  const child = start(command);

  try {
    const [status, signal] = (await once(child, 'exit')) as [number, NodeJS.Signals | null];
    return signal ? killedBy(signal) : { status };
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    console.error(`dirigo: ${command[0]}: ${missing ? 'command not found' : 'cannot be run'}`);
    return { status: missing ? 127 : 126 };
  }
}
