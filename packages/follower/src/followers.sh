# shellcheck shell=sh
# How forward.sh and tend.sh reach the follower. They set `here` to this folder, `source`, and `folder` to the inbox.
# shellcheck disable=SC2154

log() {
  [ -z "$DIRIGO_LOG" ] || printf '%s %s %s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$source" "$1" >>"$DIRIGO_LOG"
}

has_proc() { [ -d /proc/self ] && [ -z "$DIRIGO_TEST_PS" ]; }

# A lock can outlive a reboot, and its pid can then be any process's. A zombie takes signals too, but fails both tests.
is_follower() {
  if has_proc; then
    # shellcheck disable=SC3013 # dash and bash both have -ef
    [ "/proc/$1/cwd" -ef "$folder" ]
  else
    case $(ps -ww -o args= -p "$1") in *follower.mjs*"${folder##*/}") ;; *) false ;; esac
  fi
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

# Runs a command in a process group of its own, since a CLI may kill its hook's. macOS has no setsid, but its sh has
# job control.
detach() {
  if command -v setsid; then
    setsid "$@" </dev/null &
  else
    set -m
    "$@" </dev/null &
    set +m
  fi
}

# Starts the follower with the Node $1.
start_follower() {
  cd "$folder" || return
  # V8's memory reducer and its optimizer would cost an idle follower more CPU time than all its own work.
  detach "$1" --max-semi-space-size=1 --v8-pool-size=1 --no-memory-reducer --no-opt "$here/follower.mjs" "$folder"
  # The lock is made here, so that hooks which fire while Node starts do not start more followers.
  true >>"$folder/follower.$!"
}
