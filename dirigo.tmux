#!/bin/sh
# Dirigo's tmux plugin: see docs/tmux.md. `dirigo.tmux unload` removes it from a running server.
set -eu

folder=$(CDPATH='' cd -- "$(dirname -- "$0")/integrations/tmux" && pwd)
mark='#{E:@dirigo_mark}'
count='#{E:@dirigo_count}'
count_width=26

option() { tmux show-options -gqv "$1"; }

# tmux reads a `;` at the end of an argument as the end of the command.
set_option() { tmux set-option -g "$1" "$(printf '%s' "$2" | sed '$s/;$/\\;/')"; }

user_mentions() { tmux show-options -g \; show-options -gw | grep -v '^@dirigo_' | grep -qF -- "$1"; }

widen_status_right() { tmux set-option -gF status-right-length "#{e|+:#{status-right-length},$1}"; }

# Prints "key command" for each key of the prefix table. tmux 3.7 to 3.7c print nothing when asked for a single key.
bindings() { tmux list-keys -T prefix | sed 's/^bind-key *\(-r *\)\{0,1\}-T prefix  *//; s/  */ /'; }

# Binds the key that the option $1 names, or else the key $2 if it is free. The other arguments are a note and a command.
bind_key() {
  key=$(option "$1")
  if [ -z "$key" ] && ! bindings | grep -v @dirigo_ | grep -q "^$2 "; then key=$2; fi
  note=$3
  shift 3
  if [ -n "$key" ] && [ "$key" != off ]; then tmux bind-key -N "$note" "$key" "$@"; fi
}

# Gives tmux's own binding of the key $1, `s` or `w`, the remaining arguments. A binding of the user's stays as it is.
bind_tree() {
  key=$1
  shift
  case $key in s) note='Choose a session from a list' ;; w) note='Choose a window from a list' ;; esac
  if bindings | grep -Eqx "$key choose-tree -Z$key( -F \"#\{E:@dirigo_tree\}\")?"; then
    tmux bind-key -N "$note" "$key" choose-tree "-Z$key" "$@"
  fi
}

# Prints a format that draws the most urgent of the letters in the format $1. formats.conf explains the letters.
most_urgent() {
  for entry in w:waiting:waiting r:running:running f:failed:failed c:completed:completed i:interrupted:interrupted \
    F:failed:seen C:completed:seen I:interrupted:seen; do
    state=${entry#*:}
    printf '#{?#{m:*%s*,%s},#[#{@dirigo_%s_style}] #{@dirigo_%s_mark} #[default],' \
      "${entry%%:*}" "$1" "${entry##*:}" "${state%:*}"
  done
  printf '}}}}}}}}'
}

remove_hooks() {
  tmux show-hooks -g \; show-hooks -gw | awk '/@dirigo_/ { print "set-hook -gu " $1 }' | tmux source-file -
}

# The reader needs Node. Without it the rest of the plugin still works.
load_reader() {
  set_option @dirigo_reader_script "$folder/reader.sh"
  tmux source-file - <"$folder/reader.conf"
  if ! node=$(command -v node) || ! command -v ps >/dev/null || [ ! -f "$folder/../../bin/tmux-reader.mjs" ]; then
    tmux set-option -gqu @dirigo_node
    return
  fi
  set_option @dirigo_node "$node"
  tmux run-shell -C '#{@dirigo_check_panes}'
  # This asks the agents behind ssh for packets, which say more than OSC 7501 can.
  if [ "$(option @dirigo_read)" != off ] && ! tmux show-environment -g LC_DIRIGO_ACTIVITY >/dev/null 2>&1; then
    tmux set-environment -g LC_DIRIGO_ACTIVITY 2 \; set-option -g @dirigo_asked_for_packets 1
  fi
}

load() {
  remove_hooks
  set_option @dirigo_script "$folder/actions.sh"
  set_option @dirigo_pane_mark "$(most_urgent '#{E:@dirigo_letter}')"
  set_option @dirigo_window_mark "$(most_urgent '#{@dirigo_letters}')"
  set_option @dirigo_session_mark "$(most_urgent '#{W:#{@dirigo_letters}}')"
  tmux source-file - <"$folder/formats.conf"
  tmux source-file - <"$folder/hooks.conf"
  load_reader

  # tmux 3.2 has focus hooks only for panes.
  for change in in out; do
    command='run -b "sh #{q:@dirigo_script} focus"'
    tmux set-hook -g "client-focus-${change}[7501]" "$command" 2>/dev/null ||
      tmux set-hook -g "pane-focus-${change}[7501]" "$command"
  done

  # At the front of a format the style is still the default, so the theme's own text looks as it did before.
  for name in window-status-format window-status-current-format; do
    case $(option $name) in *@dirigo_mark*) ;; *) set_option $name "$mark$(option $name)" ;; esac
  done
  if ! user_mentions @dirigo_count; then
    set_option status-right "$count$(option status-right)"
    set_option @dirigo_count_width $count_width
    widen_status_right $count_width
  fi

  # Without -b, tmux holds the next key back until this one is done, so quick presses do not go to the same pane.
  bind_key @dirigo_key A 'Go to the next agent that needs you' run-shell 'sh #{q:@dirigo_script} jump #{q:client_name}'
  bind_key @dirigo_picker_key a 'Choose an agent from a list' run-shell -b 'sh #{q:@dirigo_script} popup #{q:client_name}'
  for key in s w; do bind_tree $key -F '#{E:@dirigo_tree}'; done

  tmux run-shell -C '#{@dirigo_refresh}'
  sh "$folder/actions.sh" sync
}

unload() {
  remove_hooks
  # The first release made the status line 14 columns longer, and did not record that.
  width=$(option @dirigo_count_width)
  for name in window-status-format window-status-current-format status-right; do
    value=$(option $name)
    case $value in
      "$mark"*) set_option $name "${value#"$mark"}" ;;
      "$count"*) set_option $name "${value#"$count"}" && widen_status_right "-${width:-14}" ;;
    esac
  done
  for key in s w; do bind_tree $key; done
  if [ -n "$(option @dirigo_asked_for_packets)" ]; then tmux set-environment -gu LC_DIRIGO_ACTIVITY; fi
  {
    bindings | awk '/@dirigo_script/ { print "unbind-key " $1 }'
    tmux list-panes -a -F '#{?@dirigo_piped,pipe-pane -t #{pane_id},}'
    for name in letters stored_mark; do tmux list-windows -a -F "set-option -wqu -t #{window_id} @dirigo_$name"; done
    tmux show-options -g | awk '/^@dirigo_/ { print "set-option -gu " $1 }'
    tmux show-options -s | awk '/^@dirigo_/ { print "set-option -su " $1 }'
  } | tmux source-file -
}

case ${1:-load} in
  load) load ;;
  unload) unload ;;
  *) echo 'usage: dirigo.tmux [load|unload]' >&2 && exit 2 ;;
esac
