#!/bin/sh
# Usage: tend.sh SOURCE FOLDER HOOK
# Stays until the follower has taken the message of the hook with that pid, which it usually has at the first look.
# A payload can hold a prompt, so one that is not taken is deleted within a minute.
here=${0%/*} source=$1 folder=$2 message=$2/$3
# shellcheck source=state-folder.sh
. "$here/state-folder.sh"
# shellcheck source=followers.sh
. "$here/followers.sh"

drop() {
  rm -f "$message.body" "$message.env"
  # This tells the next follower that it has missed an event. A hook that was killed half way has left no head.
  mv -f "$message.head" "$folder/lost"
  log "dropped an event: $1"
}

# Prints the program behind the Node $2, if that runs in the folder $1 and is new enough.
real_node() (
  cd "$1" && "$2" -e 'parseInt(process.versions.node) < 20 ? process.exit(1) : console.log(process.execPath)'
)

# A version manager's `node` may work only in the project's folder, which is this script's, or be too old there.
restart() {
  find_node
  if node=$(real_node / "$node" || real_node / node || real_node . node); then
    start_follower "$node"
  else
    drop 'no Node 20 or later could be started'
  fi
}

restarted=
for seconds in 0.3 0.7 1 1 2 5 10 10 10; do
  sleep $seconds
  [ -e "$message.body" ] || exit 0
  if [ -e "$message.head" ] && ! signal URG && [ -z "$restarted" ]; then
    restarted=1
    # A version manager may hang, which must not put off the deletion.
    restart &
  fi
done
drop 'no follower took it'
