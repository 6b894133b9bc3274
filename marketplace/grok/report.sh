#!/bin/sh
# Usage: report.sh [GROK_PID NOTE...] < payload
# Chooses the follower that gets the message. One that starts inside Grok's sandbox stays in it, and cannot see other tabs.
# So each sandboxed Grok has its own, with a state folder where the sandbox lets it write.
[ $# -gt 0 ] || set -- "$PPID"
follower=grok
for summary in "${GROK_HOME:-$HOME/.grok}"/sessions/*/"$GROK_SESSION_ID"/summary.json; do
  while read -r line; do
    case $line in
      '"sandbox_profile": "off"'*) ;;
      '"sandbox_profile": "'*) follower=grok-sandbox-$1 dirigo_base=${TMPDIR:-/tmp} ;;
    esac
  done <"$summary"
done 2>/dev/null
set -- "$follower" "$@"
# shellcheck source=../../follower/src/forward.sh
. "${0%/*}/forward.sh"
