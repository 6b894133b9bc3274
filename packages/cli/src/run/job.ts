import { randomUUID } from 'node:crypto';
import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IPty, spawn as spawnPty } from '@lydell/node-pty';

/** The OSC with which the leader speaks to us. It comes in band, so that all earlier output has been read by then. */
export const LEADER_OSC = 77_700;
const RETRY_MS = 2;
const WAKE_MS = 20;
const NUDGE_MS = 1000;

/**
 * The PTY's session leader: a shell with job control, and the command as its one job. Were the command the leader, its
 * process group would be orphaned, and the kernel would discard Ctrl-Z and a TUI's own SIGTSTP.
 * It recurses because bash leaves a loop when a job stops, and `trap` is there because dash re-raises a job's SIGINT.
 * `say` starts with an empty OSC, in case the command died in the middle of a sequence that would swallow the first.
 */
const LEADER = `set -m
trap : INT
exec 3>&2 2>/dev/null
say() { printf '\\033]${LEADER_OSC}\\007\\033]${LEADER_OSC};%s %s\\007' "$0" "$1"; }
follow() {
  if [ "$1" -gt 128 ] && kill -0 %%; then
    say stopped; kill -STOP $$; say resumed
    fg >/dev/null; follow $?
  else
    while say "exited $1"; do kill -STOP $$; done
  fi
}
[ -z "$1" ] || command -p stty "$1"
start=$2; shift 2
/bin/sh -c "$start" "$0" "$@" 2>&3 3>&-
follow $?`;

const START = `printf '\\033]${LEADER_OSC};%s started %s\\007' "$0" $$
command -v -- "$1" >/dev/null || { printf 'dirigo: %s: command not found\\n' "$1" >&2; exit 127; }
exec "$@"`;

export interface JobOptions {
  command: string[];
  env: NodeJS.ProcessEnv;
  /** From `stty -g`, or empty for the defaults. */
  settings: string;
  onOutput(bytes: Buffer): void;
  onStop(): void;
  /** As a shell gives it: 128 and the number of a signal that killed it. */
  onExit(status: number): void;
}

/** dash drops a variable whose name it cannot use, such as that of a function which bash exported. */
function keepingOddNames(command: string[], env: NodeJS.ProcessEnv): string[] {
  const odd = Object.entries(env).filter(([name]) => /^\d|\W/.test(name));
  if (odd.length === 0 || command[0]?.includes('=')) return command;
  return ['/usr/bin/env', '--', ...odd.map(([name, value]) => `${name}=${value}`), ...command];
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has just ended, and the leader is about to say so.
  }
}

/** A command in a PTY of its own, that can be stopped and resumed like any job. */
export function startJob(spawn: typeof spawnPty, { command, env, settings, onOutput, onStop, onExit }: JobOptions) {
  const token = randomUUID();
  const pty = spawn('/bin/sh', ['-c', LEADER, token, settings, START, ...keepingOddNames(command, env)], {
    cols: process.stdout.columns,
    rows: process.stdout.rows,
    env,
    encoding: null,
  }) as IPty & { fd: number };
  let onStart: (pid: number) => void;
  const started = new Promise<number>((resolve) => {
    onStart = resolve;
  });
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
      if (what === 'started') onStart(Number(number));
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
