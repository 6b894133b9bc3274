import { randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IPty, spawn as spawnPty } from '@lydell/node-pty';
import { leaderOf } from './leader.ts';

const RETRY_MS = 2;
const WAKE_MS = 20;
const NUDGE_MS = 1000;

export interface JobOptions {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** From `stty -g`, or empty for the defaults. */
  settings: string;
  onOutput(bytes: Buffer): void;
  onStart(pid: number): void;
  onStop(): void;
  /** As a shell gives it: 128 and the number of a signal that killed it. */
  onExit(status: number): void;
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has just ended, and the leader is about to say so.
  }
}

/** A command in a PTY of its own, that can be stopped and resumed like any job. */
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
  let waking: NodeJS.Timeout | undefined;
  let typed = Promise.resolve();
  // A second Ctrl-C makes the PTY discard unread output, and the leader's last words with it. Woken, it carries on.
  const nudge = setTimeout(signal, NUDGE_MS, pty.pid, 'SIGCONT');

  pty.onData((bytes) => onOutput(bytes as unknown as Buffer));
  pty.onExit(({ exitCode, signal }) => onExit(signal ? 128 + signal : exitCode));

  return {
    /** Takes the data of a `LEADER_OSC`. */
    hear(data: string): void {
      const [from, what, number] = data.split(' ');
      if (from !== token) return;
      if (what === 'started') setPid(Number(number));
      else if (what === 'stopped') setImmediate(onStop);
      else if (what === 'resumed') clearInterval(waking);
      else setImmediate(onExit, Number(number));
    },
    /** Not node-pty's `write`, which spins while the command's input is full, and meanwhile reads no output. */
    type(bytes: Buffer): void {
      nudge.refresh();
      typed = typed.then(() => writeAll(pty.fd, bytes));
    },
    resize(): void {
      const [columns, rows] = process.stdout.getWindowSize();
      if (columns > 0 && rows > 0) pty.resize(columns, rows);
    },
    signal: (name: NodeJS.Signals, whom: 'job' | 'process') =>
      void started.then((pid) => signal(whom === 'job' ? -pid : pid, name)),
    resume(): void {
      // Repeated, because the leader may not have stopped yet.
      waking = setInterval(signal, WAKE_MS, pty.pid, 'SIGCONT');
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
      await sleep(RETRY_MS);
    }
  }
}
