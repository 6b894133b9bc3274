#!/bin/sh
# The entry point for the plugin's keys and hooks.
folder=$(dirname -- "$0")

# tmux would show any output, or a failure, on top of the user's pane. Only the picker has a screen of its own.
exec 2>/dev/null
[ "$1" = pick ] || exec >/dev/null

# After an update the files are new, but a running server still has the old hooks.
[ "$(tmux show-options -gqv @dirigo_hooks_version)" = 2 ] || [ -z "$(tmux show-options -gqv @dirigo_script)" ] ||
  sh "$folder/../../dirigo.tmux"

. "$folder/terminals.sh"
. "$folder/agents.sh"
. "$folder/picker.sh"
. "$folder/notify.sh"

case $1 in sweep | follow_script | moved | sync | focus | jump | popup | pick | notify) "$@" ;; esac
exit 0
