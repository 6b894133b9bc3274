import { existsSync } from 'node:fs';
import { constants } from 'node:os';

/** The OSC that carries the leader's messages. They come in band, so all earlier output has been read by then. */
export const LEADER_OSC = 77_700;
/** macOS has dash too. Its `sh` is a bash of 2007, on which the leader is untested. */
const SHELL = existsSync('/bin/dash') ? '/bin/dash' : '/bin/sh';
const STOP_STATUSES = (['SIGTSTP', 'SIGSTOP', 'SIGTTIN', 'SIGTTOU'] as const).map(
  (name) => 128 + constants.signals[name],
);

/**
 * The PTY's session leader: a shell with job control, and the command as its one job. If the command were the leader, its
 * process group would be orphaned, and the kernel would discard Ctrl-Z and a TUI's own SIGTSTP.
 * - When a job dies of SIGINT, dash raises that signal and bash exits. The first two traps prevent that.
 * - bash leaves a loop when a job stops, so `follow` recurses.
 * - bash finds the terminal by its standard error, so that is not silenced.
 * - `say` starts with an empty OSC, in case the command died inside a sequence that would swallow the first.
 */
const LEADER = `set -m
trap : INT
trap 'follow 130' EXIT
say() { printf '\\033]${LEADER_OSC}\\007\\033]${LEADER_OSC};%s %s\\007' "$0" "$1"; }
stopped() { case $1 in ${STOP_STATUSES.join('|')}) kill -0 %% 2>/dev/null ;; *) false ;; esac; }
follow() {
  trap '' INT QUIT TSTP
  if stopped "$1"; then
    say stopped; kill -STOP $$; say resumed
    fg >/dev/null; follow $?
  else
    while say "exited $1"; do kill -STOP $$; done
  fi
}
[ -z "$1" ] || command -p stty "$1"
start=$2; shift 2
${SHELL} -c "$start" dirigo "$0" "$@"
follow $?`;

const START = `printf '\\033]${LEADER_OSC};%s started %s\\007' "$1" $$; shift
command -v -- "$1" >/dev/null || { printf 'dirigo: %s: command not found\\n' "$1" >&2; exit 127; }
[ "\${1#*/}" = "$1" ] || [ -x "$1" ] || { printf 'dirigo: %s: cannot be run\\n' "$1" >&2; exit 126; }
exec "$@"`;

/** dash drops a variable whose name it cannot use, such as that of a function which bash exported. */
function keepingOddNames(command: string[], env: NodeJS.ProcessEnv): string[] {
  const odd = Object.entries(env).filter(([name]) => /^\d|\W/.test(name));
  if (odd.length === 0 || command[0]?.includes('=')) return command;
  return ['/usr/bin/env', '--', ...odd.map(([name, value]) => `${name}=${value}`), ...command];
}

/** The leader's program and arguments. Its messages start with `token`, so no other output is mistaken for one. */
export const leaderOf = (token: string, settings: string, command: string[], env: NodeJS.ProcessEnv) =>
  [SHELL, ['-c', LEADER, token, settings, START, ...keepingOddNames(command, env)]] as [string, string[]];
