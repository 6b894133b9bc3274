import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { withInherited } from './descriptors.ts';
import { type Ending, killedBy, signalOf } from './ending.ts';
import { type Launch, SHELL, scriptOf } from './launch.ts';

export interface JobHandlers {
  /** The command starts when this returns. */
  onStart(pid: number): void;
  onStop(): void;
}

/** Starts the shell that will run the command as a job: see leader.sh. It comes before the PTY, which it must not inherit. */
export function openJob({ command, env }: Launch) {
  const leader = spawn(SHELL, [scriptOf('leader.sh'), 'open', SHELL, ...command], {
    env,
    detached: true,
    stdio: withInherited(['pipe', 'pipe', 'ignore'], command),
  });
  const orders = (leader.stdin as Writable).on('error', () => {});
  let pid: number | undefined;

  return {
    /** Resolves to `undefined` if the command was never started. */
    run: (terminal: string, { onStart, onStop }: JobHandlers) =>
      new Promise<Ending | undefined>((resolve) => {
        let hasNamedSignal = false;
        createInterface(leader.stdout as Readable).on('line', (line) => {
          const [word, number] = line.split(' ');
          if (word === 'started') {
            pid = Number(number);
            onStart(pid);
            orders.write('go\n');
          } else if (word === 'stopped') {
            onStop();
            orders.write('go\n');
          } else if (word === 'exited') {
            const status = Number(number);
            const signal = signalOf(status);
            resolve(pid ? { status, signal: hasNamedSignal || signal === 'SIGPIPE' ? signal : undefined } : undefined);
          }
          hasNamedSignal = word !== 'started' && word !== 'resumed';
        });
        // A leader that is killed hangs its job up.
        const onLost = () => resolve(pid ? killedBy('SIGHUP') : undefined);
        leader.on('error', onLost).on('close', onLost);
        orders.write(`${terminal}\n`);
      }),
    signal(name: NodeJS.Signals, whom: 'job' | 'process'): void {
      try {
        if (pid) process.kill(whom === 'job' ? -pid : pid, name);
      } catch {
        // It has just ended, and the leader is about to say so.
      }
    },
    close: () => void leader.kill('SIGKILL'),
  };
}
