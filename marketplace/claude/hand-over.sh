#!/bin/sh
# Usage: hand-over.sh SOURCE PID [NOTE...] < payload
# Leaves the payload for the follower (follower.mjs, beside this file), and starts that if none runs.
# The agent waits for this script, so `cat` is the only program that it usually starts.
exec >/dev/null 2>&1
umask 077
source=$1
shift
case $0 in /*) here=${0%/*} ;; *) here=$PWD/${0%/*} ;; esac

# Not the temporary folder: an agent's sandboxed tools may write there, and the follower trusts what it is handed.
# After `su`, XDG_RUNTIME_DIR can be another user's. A script that sources this one may choose `dirigo_base` itself.
[ -O "$XDG_RUNTIME_DIR" ] && base=$XDG_RUNTIME_DIR || base=${XDG_CACHE_HOME:-$HOME/.cache}
# Linux machines often share a home, and a pid means nothing on another.
read -r host </proc/sys/kernel/hostname || host=local
folder=${dirigo_base:-$base}/dirigo-$source-$host

# Both signals used here are ignored by default, so one that reaches a reused pid does no harm.
ring() {
  unheard=1
  for claim in "$folder"/follower.*; do
    pid=${claim##*.}
    # A zombie takes signals too, and a container's init may never reap it. On Linux its working folder tells.
    [ ! -d /proc/self ] || [ "/proc/$pid/cwd" -ef "$folder" ] && kill -s "$1" "$pid" && unheard=0
  done
  return $unheard
}

give_up() {
  # The agent may still be writing, and would report a closed pipe.
  cat
  [ -z "$DIRIGO_LOG" ] || printf '%s %s %s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$source" "$1" >>"$DIRIGO_LOG"
  exit 0
}

command -v node || give_up 'dropped an event: node is not on the PATH'
[ -d "$folder" ] || mkdir -p "$folder"
[ -O "$folder" ] && [ ! -L "$folder" ] || give_up "dropped an event: $folder is not a folder of this user's"

if ! { cat >"$folder/$$.body" && printf '%s\0' "$DIRIGO_LOG" "$@" end >"$folder/$$.head"; }; then
  rm -f "$folder/$$.body" "$folder/$$.head"
  ring WINCH
  give_up "dropped an event: $folder is full or read-only"
fi

# A pile of unread events means that the pid which took the signal is not a follower, or that Node cannot start.
set -- "$folder"/*.head
# A plugin that is newer than the running follower starts its own, which takes over.
ring URG && [ $# -lt 16 ] && [ ! "$here" -nt "$claim" ] && [ ! "$here/follower.mjs" -nt "$claim" ] && exit 0
[ $# -lt 256 ] || rm -f "$folder"/*.head "$folder"/*.body "$folder"/follower.*

# It gets a process group of its own, since a CLI may kill its hook's. macOS has no setsid, but its sh has job control.
detach=$(command -v setsid) || set -m
unset NODE_OPTIONS
cd "$folder" || exit 0
# V8's memory reducer and its optimizer would cost an idle follower more CPU time than all its own work.
${detach:+"$detach"} node --max-semi-space-size=1 --v8-pool-size=1 --no-memory-reducer --no-opt "$here/follower.mjs" "$folder" </dev/null &
# Claimed on its behalf, so that hooks which fire while Node starts do not start more.
true >>"$folder/follower.$!"
exit 0
