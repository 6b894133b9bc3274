#!/bin/sh
# Usage: forward.sh SOURCE PID [NOTE...] < payload
# Leaves a message for the follower (follower.mjs, beside this file), and starts the follower if none runs.
# The agent waits for this script, so on Linux `cat` is the only program that it usually starts.
exec >/dev/null 2>&1
umask 077
source=$1
shift
case $0 in /*) here=${0%/*} ;; *) here=$PWD/${0%/*} ;; esac

give_up() {
  # The agent may still be writing, and would report a closed pipe.
  cat
  [ -z "$DIRIGO_LOG" ] || printf '%s %s %s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$source" "$1" >>"$DIRIGO_LOG"
  exit 0
}

[ -r "$here/state-folder.sh" ] || give_up 'dropped an event: a file of the plugin is missing'
. "$here/state-folder.sh"
# A script that sources this one may choose `dirigo_base` itself.
folder=${dirigo_base:-$base}/dirigo-$source-$host

has_proc() { [ -d /proc/self ] && [ -z "$DIRIGO_TEST_PS" ]; }

# A lock can outlive a reboot, and its pid can then be any process's. A zombie takes signals too, but fails both tests.
is_follower() {
  if has_proc; then
    [ "/proc/$1/cwd" -ef "$folder" ]
  else
    case $(ps -ww -o args= -p "$1") in *follower.mjs*"dirigo-$source-$host") ;; *) false ;; esac
  fi
}

# macOS may hide the agent's variables from `ps`, so the follower gets this hook's. Only those that describe the terminal
# or name a folder keep their values, and flags of one character. Any other may be a secret.
print_variables() {
  awk 'BEGIN {
    for (name in ENVIRON) {
      kept = name ~ /^(DIRIGO_|LC_|TERM|TMUX|XDG_|PATH$)|(HOME|_DIR|_VERSION)$/ || length(ENVIRON[name]) < 2
      print name "=" (kept ? ENVIRON[name] : "hidden")
    }
  }'
}

# Succeeds if a follower got the signal. Both signals are ignored by default, so one to a reused pid does no harm.
signal() {
  unheard=1
  for lock in "$folder"/follower.*; do
    pid=${lock##*.}
    [ -e "$lock" ] && is_follower "$pid" && kill -s "$1" "$pid" && unheard=0
  done
  return $unheard
}

# Whether a path changed after the follower started. The state folder has just changed, so a later time is in the future.
is_updated() { [ "$1" -nt "$lock" ] && [ ! "$1" -nt "$folder" ]; }

command -v node || give_up 'dropped an event: node is not on the PATH'
[ -d "$folder" ] || mkdir -p "$folder"
[ -O "$folder" ] && [ ! -L "$folder" ] || give_up "dropped an event: $folder is not a folder of this user's"

has_proc || print_variables >"$folder/$$.env"
if ! { cat >"$folder/$$.body" && printf '%s\0' "$DIRIGO_LOG" "$@" end >"$folder/$$.head"; }; then
  rm -f "$folder/$$.body" "$folder/$$.head" "$folder/$$.env"
  signal WINCH
  give_up "dropped an event: $folder is full or read-only"
fi

# Many unread messages mean that the follower is stuck, or that Node cannot start.
set -- "$folder"/*.head
# An updated plugin starts its own follower, which takes over.
signal URG && [ $# -lt 16 ] && ! is_updated "$here" && ! is_updated "$here/follower.mjs" && exit 0
[ $# -lt 256 ] || rm -f "$folder"/*.head "$folder"/*.body "$folder"/*.env "$folder"/follower.*

# It gets a process group of its own, since a CLI may kill its hook's. macOS has no setsid, but its sh has job control.
detach=$(command -v setsid) || set -m
unset NODE_OPTIONS
cd "$folder" || exit 0
# V8's memory reducer and its optimizer would cost an idle follower more CPU time than all its own work.
${detach:+"$detach"} node --max-semi-space-size=1 --v8-pool-size=1 --no-memory-reducer --no-opt "$here/follower.mjs" "$folder" </dev/null &
# The lock is made here, so that hooks which fire while Node starts do not start more followers.
true >>"$folder/follower.$!"
exit 0
