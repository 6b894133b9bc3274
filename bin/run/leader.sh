#!/bin/sh
# Usage: leader.sh open SHELL COMMAND...
# The session leader of the PTY: a shell with job control, and the command as its one job. If the command were the leader,
# its process group would be orphaned, and the kernel would discard Ctrl-Z and a TUI's own SIGTSTP.
# It talks with job.ts on its standard input and output, in lines.

if [ "$1" = open ]; then
  shell=$2
  shift 2
  read -r terminal || exit
  # The first terminal that a session's leader opens becomes its own. bash finds it only by its standard error, as it starts.
  exec "$shell" -m "$0" "$shell" "$terminal" "$@" 2<>"$terminal"
fi

shell=$1
shift
# A status does not say whether a signal caused it, but a shell then prints that signal's name.
exec 2>&1
# It prints none for SIGINT. Instead dash raises that signal, and bash exits if it has no trap for it.
notice_interrupt() { if [ -n "$BASH_VERSION" ]; then trap - INT; else trap 'echo Interrupt' INT; fi; }
notice_interrupt
trap 'trap "" INT; echo Interrupt; follow 130' EXIT

is_stopped() {
  [ "$1" -gt 128 ] && case $(kill -l "$1") in TSTP | STOP | TTIN | TTOU) kill -0 %% ;; *) false ;; esac
} 2>/dev/null

# bash leaves a loop when a job stops, so this recurses.
follow() {
  if is_stopped "$1"; then
    echo stopped
    wait_for_word && fg >/dev/null
    follow $?
  else
    trap - EXIT
    echo "exited $1"
    # macOS discards the terminal's unread output when its leader exits.
    wait_for_word
    exit
  fi
}

# This shell has the terminal meanwhile, so the keys that were meant for the job signal it.
wait_for_word() {
  trap '' INT QUIT TSTP
  read -r _ || { trap - EXIT; exit; }
  notice_interrupt
  echo resumed
}

"$shell" "${0%/*}/start.sh" "$@"
follow $?
