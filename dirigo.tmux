#!/bin/sh
# Dirigo's tmux plugin: see docs/tmux.md. `dirigo.tmux unload` takes it out of a running server.
set -eu

folder=$(CDPATH='' cd -- "$(dirname -- "$0")/integrations/tmux" && pwd)
mark='#{E:@dirigo_mark}'
count='#{E:@dirigo_count}'
count_width=14

option() { tmux show-options -gqv "$1"; }

# tmux takes a `;` at the end of an argument for the end of the command.
put() { tmux set-option -g "$1" "$(printf '%s' "$2" | sed '$s/;$/\\;/')"; }

mentions() { tmux show-options -g \; show-options -gw | grep -v '^@dirigo_' | grep -qF -- "$1"; }

widen() { tmux set-option -gF status-right-length "#{e|+:#{status-right-length},$1}"; }

binding() { tmux list-keys -T prefix "$1" 2>/dev/null; }

load() {
  put @dirigo_script "$folder/actions.sh"
  tmux source-file - <"$folder/dirigo.conf"

  # At the front of a format the style is still the default, so the theme's own text starts as it always did.
  for name in window-status-format window-status-current-format; do
    case $(option $name) in *@dirigo_mark*) ;; *) put $name "$mark$(option $name)" ;; esac
  done
  if ! mentions @dirigo_count; then
    put status-right "$count$(option status-right)"
    widen $count_width
  fi

  key=$(option @dirigo_key)
  if [ -z "$key" ] && [ -z "$(binding A)" ]; then key=A; fi
  if [ -n "$key" ] && [ "$key" != off ]; then
    tmux bind-key -N 'Go to the agent that has waited longest' "$key" \
      run-shell -b 'sh #{q:@dirigo_script} jump #{q:client_name}'
  fi

  sh "$folder/actions.sh" sync
}

unload() {
  for name in window-status-format window-status-current-format status-right; do
    value=$(option $name)
    case $value in
      "$mark"*) put $name "${value#"$mark"}" ;;
      "$count"*) put $name "${value#"$count"}" && widen -$count_width ;;
    esac
  done
  key=$(option @dirigo_key)
  case $(binding "${key:-A}") in *@dirigo_script*) tmux unbind-key "${key:-A}" ;; esac
  tmux show-hooks -g \; show-hooks -gw | awk '/@dirigo_/ { print "set-hook -gu " $1 }' | tmux source-file -
  tmux show-options -g | awk '/^@dirigo_/ { print "set-option -gu " $1 }' | tmux source-file -
  tmux show-options -s | awk '/^@dirigo_/ { print "set-option -su " $1 }' | tmux source-file -
}

case ${1:-load} in
  load) load ;;
  unload) unload ;;
  *) echo 'usage: dirigo.tmux [load|unload]' >&2 && exit 2 ;;
esac
