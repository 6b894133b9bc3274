#!/bin/sh
# Usage: should-wrap.sh PROGRAM [ARGUMENT...]
# Prints the Node with which to start `dirigo run` around this agent. With no answer the shell starts the agent itself.
for node in "${XDG_DATA_HOME:-$HOME/.local/share}/dirigo/node" node; do
  "$node" "${0%/*}/../should-wrap.mjs" "$@" && exit
done
