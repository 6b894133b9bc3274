#!/bin/sh
# Usage: dirigo-watchdog.sh [SOURCE FOLDER]
# Waits on a pipe from the follower, which closes when the follower ends.
while read -r line; do pids=$line; done
# The pause lets the dead follower be reaped. Until then it would seem to take a hook's signal.
sleep 0.1

for pid in $pids; do kill -s URG "$pid"; done
[ $# -gt 0 ] || exit 0
# A follower that ends in the normal way leaves no saved tab, and stays ended. A message with no payload starts the next.
for tab in "$2"/tab.*; do
  [ ! -e "$tab" ] || exec /bin/sh "${0%/*}/forward.sh" "$1" 0
done
