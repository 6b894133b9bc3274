#!/bin/sh
# What the plugin's keys and hooks run. Each function hands over to the `dirigo` command or to the helper.
# shellcheck disable=SC2317 # The last lines call the functions by name.
root=$(dirname -- "$0")/../..
# shellcheck source=integrations/tmux/helper.sh
. "$root/integrations/tmux/helper.sh"

# tmux would show any output, or a failure, on top of the user's pane. Only the picker has a screen of its own.
[ "$1" = pick ] || exec >/dev/null 2>&1
unset TMUX_PANE
cd / || exit 0

request() { hand_over touch "$1"; }

loaded() { request loaded; }

# The source $3 has begun the state $2 in the pane $1.
banner() { request "banner.$1.$2.$$.$3"; }

# Copies the output of the pane $1 to the helper. $2 is the number of this pipe.
copy() {
  hand_over mkfifo "pipe.$1.$2.$$"
  pipe=$folder/pipe.$1.$2.$$
  [ -p "$pipe" ] || return
  # This waits until the helper has opened the pipe. Had the pipe just been removed, it would make a plain file.
  exec >"$pipe"
  [ -p "$pipe" ] && exec cat -u
}

read_panes() { tmux run-shell -C '#{@dirigo_read_panes}'; }

# Stores which sessions have a terminal with the focus, since no format can loop over the clients.
focus() {
  now=$(tmux list-clients -F '<#{session_id} #{m:*focused*,#{client_flags}}>' | tr -d '\n')
  if [ "$now" = "$(tmux show-options -gqv @dirigo_focus)" ]; then return; fi
  tmux if-shell -F '#{@dirigo_script}' "set -g @dirigo_focus '$now' ; run -C '#{@dirigo_refresh}' ; display -p stored" |
    grep -q stored || return
  # The focus may have changed again in the meantime.
  focus
}

# A client has attached, detached or switched session.
clients() {
  focus
  case $(tmux display-message -p '#{@dirigo_fault}#{?@dirigo_watched, marks,}') in
    no-node*) find_node && resume no-node ;;
    ' marks') request look ;;
  esac
}

# Shows the text $1 in the status line, where tmux would read it as a format.
say() { tmux display-message "$(printf '%s\n' "${1#dirigo: }" | sed 's/[#%]/&&/g; s/;$/\\;/')"; }

has_node() {
  node=$(find_node) && return
  # shellcheck disable=SC2016
  say 'This key needs Node 20 or later. Run `dirigo setup`.'
  return 1
}

dirigo() { NODE_OPTIONS='' "$node" "$root/bin/dirigo.js" "$@"; }

# Takes the client $1 to the next agent that needs the user.
jump() { has_node && { problem=$(dirigo jump --client "$1" 2>&1) || say "$problem"; }; }

# Opens the picker on the client $1. A popup's command is a format in some versions of tmux and not in others, so it
# holds no path. With -EE, a picker that fails stays open and shows why.
popup() {
  has_node && tmux display-popup -c "$1" -EE -w 90% -h 80% -d '#{d:@dirigo_script}' \
    "sh -c 'exec sh \"\$PWD/actions.sh\" pick $1'"
}

pick() {
  marks=$(for state in running waiting completed failed interrupted; do
    tmux -u show-options -gv "@dirigo_${state}_mark"
  done | tr -d , | paste -sd, -)
  has_node && DIRIGO_MARKS=${DIRIGO_MARKS:-$marks} dirigo pick --client "$1"
  exit
}

# After an update the files are new, but a running server still has the old hooks. A pipe must start at once.
if [ "$1" != copy ]; then
  version=$(tmux display-message -p '#{?@dirigo_script,set -g @dirigo_version #{@dirigo_version},}')
  [ -z "$version" ] || grep -qxF "$version" "$root/bin/tmux.conf" || sh "$root/dirigo.tmux"
fi

case $1 in request | loaded | banner | copy | read_panes | focus | clients | jump | popup | pick) "$@" ;; esac
exit 0
