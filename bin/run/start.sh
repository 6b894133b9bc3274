#!/bin/sh
# Usage: start.sh TERMINAL COMMAND...
# Becomes the command, with the variables and the limit that `dirigo run` itself was given: see launch.ts.
# Under leader.sh the command gets TERMINAL for its streams. Otherwise that word is empty.

if [ -n "$1" ]; then
  echo "started $$"
  read -r _ || exit
  exec <>"$1" >&0 2>&0
fi
shift

# shellcheck disable=SC3045 # dash and bash both have these options
[ -z "$DIRIGO_OPEN_FILES" ] || ulimit -S -n "$DIRIGO_OPEN_FILES" 2>/dev/null

# The dot keeps the line ends at the end of a word.
decode() {
  word=$1
  case $1 in *\\*) word=$(printf '%b.' "$1") && word=${word%.} ;; esac
}
if [ -n "$DIRIGO_ESCAPED" ]; then
  for name in $DIRIGO_ESCAPED; do eval "decode \"\$$name\"; $name=\$word"; done
  for word; do
    decode "$word"
    shift
    set -- "$@" "$word"
  done
fi

refuse() {
  printf 'dirigo: %s\n' "$1" >&2
  exit "$2"
}
command -v -- "$1" >/dev/null || refuse "$1: command not found" 127
case $1 in */*) { [ -f "$1" ] && [ -x "$1" ]; } || refuse "$1: cannot be run" 126 ;; esac
exec /usr/bin/env -S "$DIRIGO_VARIABLES" "$@"
