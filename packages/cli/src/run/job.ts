import { randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IPty, spawn as spawnPty } from '@lydell/node-pty';
import { ASK_AGAIN_MS, INPUT_RETRY_MS, RESUME_REPEAT_MS } from '../timing.ts';
import { leaderOf } from './leader.ts';

export interface JobOptions {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** The terminal settings as `stty -g` prints them. An empty string keeps the defaults. */
  settings: string;
  onOutput(bytes: Buffer): void;
  onStart(pid: number): void;
  onStop(): void;
  /** As in a shell, the status is 128 plus the number of the signal if one killed the command. */
  onExit(status: number): void;
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // The process has just ended, and the leader is about to report that.
  }
}

/** Starts a command in its own PTY, where it can be stopped and resumed like any job. */
export function startJob(spawn: typeof spawnPty, options: JobOptions) {
  const { command, env, settings, onOutput, onStart, onStop, onExit } = options;
  const token = randomUUID();
  const pty = spawn(...leaderOf(token, settings, command, env), {
    cols: process.stdout.columns,
    rows: process.stdout.rows,
    env,
    encoding: null,
  }) as IPty & { fd: number };
  let setPid: (pid: number) => void;
  const started = new Promise<number>((resolve) => {
    setPid = resolve;
  });
  void started.then(onStart);
  let resuming: NodeJS.Timeout | undefined;
  let typed = Promise.resolve();
  // The leader repeats its exit message each time that it is continued.
  const askAgain = setTimeout(signal, ASK_AGAIN_MS, pty.pid, 'SIGCONT');

  pty.onData((bytes) => onOutput(bytes as unknown as Buffer));
  pty.onExit(({ exitCode, signal }) => onExit(signal ? 128 + signal : exitCode));

  return {
    /** Reads a message from the leader, which is the data of a `LEADER_OSC`. */
    readMessage(data: string): void {
      const [from, what, number] = data.split(' ');
      if (from !== token) return;
      if (what === 'started') setPid(Number(number));
      else if (what === 'stopped') setImmediate(onStop);
      else if (what === 'resumed') clearInterval(resuming);
      else setImmediate(onExit, Number(number));
    },
    /** This avoids node-pty's `write`, which spins and reads no output while the command's input is full. */
    type(bytes: Buffer): void {
      askAgain.refresh();
      typed = typed.then(() => writeAll(pty.fd, bytes));
    },
    resize(): void {
      const [columns, rows] = process.stdout.getWindowSize();
      if (columns > 0 && rows > 0) pty.resize(columns, rows);
    },
    signal: (name: NodeJS.Signals, whom: 'job' | 'process') =>
      void started.then((pid) => signal(whom === 'job' ? -pid : pid, name)),
    resume(): void {
      resuming = setInterval(signal, RESUME_REPEAT_MS, pty.pid, 'SIGCONT');
    },
    close: () => signal(pty.pid, 'SIGKILL'),
  };
}

async function writeAll(fd: number, bytes: Buffer): Promise<void> {
  for (let at = 0; at < bytes.length; ) {
    try {
      at += writeSync(fd, bytes, at);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return;
      await sleep(INPUT_RETRY_MS);
    }
  }
}
