#!/bin/sh
# Usage: forward.sh SOURCE PID [NOTE...] < payload
# Leaves a message for the follower (follower.mjs, beside this file), and starts the follower if none runs.
# The agent waits for this script, so it starts as few programs as it can.
# shellcheck disable=SC3013,SC3067 # dash and bash both have -nt and -O
exec >/dev/null 2>&1
umask 077
unset NODE_OPTIONS
source=$1
shift
case $0 in /*) here=${0%/*} ;; *) here=$PWD/${0%/*} ;; esac

# The agent may still be writing, and would report a closed pipe. So every way out reads the payload first.
for file in state-folder.sh followers.sh; do [ -r "$here/$file" ] || exec cat; done
# shellcheck source=state-folder.sh
. "$here/state-folder.sh"
# shellcheck source=followers.sh
. "$here/followers.sh"
# A script that sources this one may choose `dirigo_base` itself.
folder=${dirigo_base:-$base}/dirigo-$source-$space

give_up() {
  cat
  log "dropped an event: $1"
  exit 0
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

write_message() {
  true >"$folder/$$.body" || return
  # It starts before the payload is on disk, in case this hook is killed half way.
  detach /bin/sh "$here/tend.sh" "$source" "$folder" $$
  has_proc || print_variables >"$folder/$$.env"
  cat >>"$folder/$$.body" && printf '%s\0' "$DIRIGO_LOG" "$@" end >"$folder/$$.head"
}

# Whether a path changed after the follower started. The state folder has just changed, so a later time is in the future.
is_updated() { [ "$1" -nt "$lock" ] && [ ! "$1" -nt "$folder" ]; }

find_node || give_up 'node is not on the PATH'
[ -d "$folder" ] || mkdir -p "$folder"
if [ ! -O "$folder" ] || [ -L "$folder" ]; then give_up "$folder is not a folder of this user's"; fi

if ! write_message "$@"; then
  rm -f "$folder/$$.body" "$folder/$$.head" "$folder/$$.env"
  signal WINCH
  give_up "$folder is full or read-only"
fi

# Many unread messages mean that the follower is stuck. Then, and after an update, a new follower takes over.
set -- "$folder"/*.head
signal URG && [ $# -lt 16 ] && ! is_updated "$here" && ! is_updated "$here/follower.mjs" && exit 0
start_follower "$node"
exit 0
