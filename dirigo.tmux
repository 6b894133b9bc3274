#!/bin/sh
# Dirigo's tmux plugin: see docs/tmux.md. `dirigo.tmux unload` removes it from a running server.
set -eu

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# shellcheck source=integrations/tmux/helper.sh
. "$root/integrations/tmux/helper.sh"

mark='#{E:@dirigo_mark}'
count='#{E:@dirigo_count}'
count_width=26

version=$(tmux display-message -p '#{version}')

# tmux 3.4 prints a backslash before a `$` that could begin a variable.
option() {
  tmux show-options -gqv "$1" | case $version in 3.4) sed 's/\\\([$][A-Za-z_{]\)/\1/g' ;; *) cat ;; esac
}

# tmux reads a `;` at the end of an argument as the end of the command.
set_option() { tmux set-option -g "$1" "$(printf '%s' "$2" | sed '$s/;$/\\;/')"; }

user_mentions() { tmux show-options -g \; show-options -gw | grep -v '^@dirigo_' | grep -qF -- "$1"; }

# Takes the text $2 off the front of the option $1.
remove_prefix() {
  value=$(option "$1")
  case $value in "$2"*) set_option "$1" "${value#"$2"}" ;; esac
}

# Takes out the count that the plugin added, and its room. @dirigo_widened is the length that includes that room.
remove_count() {
  widened=$(option @dirigo_widened)
  if [ -z "$widened" ]; then return; fi
  remove_prefix status-right "$count"
  if [ "$(option status-right-length)" = "$widened" ]; then tmux set-option -g status-right-length $((widened - count_width)); fi
  tmux set-option -gu @dirigo_widened
}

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

# The plugin's hooks have the indexes 7500 to 7509.
remove_hooks() {
  tmux show-hooks -g \; show-hooks -gw | sed -n 's/^\([a-z-]*\[750[0-9]\]\) .*@dirigo_.*/set-hook -gu "\1"/p' |
    tmux source-file -
}

# Prints the plugin's options and hooks. Those put commands in @dirigo_commands and run it as a hook. tmux 3.2 runs only
# its own hooks, so there `after-queue` takes that place, which it never runs by itself.
config() { case $version in 3.2*) sed s/@dirigo_commands/after-queue/g ;; *) cat ;; esac }

load() {
  remove_hooks
  set_option @dirigo_script "$root/integrations/tmux/actions.sh"
  config <"$root/bin/tmux.conf" | tmux source-file -

  # The marks are drawn without Node. All else needs it.
  if find_node >/dev/null; then
    tmux set-option -gqu @dirigo_fault
    # This asks the agents behind ssh for packets, which say more than OSC 7501 can.
    if [ "$(option @dirigo_read)" != off ] && ! tmux show-environment -g LC_DIRIGO_ACTIVITY >/dev/null 2>&1; then
      tmux set-environment -g LC_DIRIGO_ACTIVITY 2,tmux \; set-option -g @dirigo_asked_for_packets 1
    fi
  else
    tmux set-option -g @dirigo_fault no-node
  fi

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
  # A tmux.conf that is read again may have set the text, the length, both or neither.
  remove_count
  if ! user_mentions @dirigo_count; then
    set_option status-right "$count$(option status-right)"
    tmux set-option -gF status-right-length "#{e|+:#{status-right-length},$count_width}" \; \
      set-option -gF @dirigo_widened '#{status-right-length}'
  fi

  # Without -b, tmux holds the next key back until this one is done, so quick presses do not go to the same pane.
  bind_key @dirigo_key A 'Go to the next agent that needs you' run-shell 'sh #{q:@dirigo_script} jump #{q:client_name}'
  bind_key @dirigo_picker_key a 'Choose an agent from a list' run-shell -b 'sh #{q:@dirigo_script} popup #{q:client_name}'
  for key in s w; do bind_tree $key -F '#{E:@dirigo_tree}'; done

  # Agents may have reported before the plugin was there.
  if [ "$(tmux list-panes -a -F '#{?@dirigo_marks,1,}' | tr -d '\n')" ]; then sh "$root/integrations/tmux/actions.sh" loaded; fi
  sh "$root/integrations/tmux/actions.sh" focus
  tmux run-shell -C '#{@dirigo_refresh}' \; run-shell -C '#{@dirigo_read_panes}'
}

unload() {
  remove_hooks
  remove_count
  remove_prefix status-right "$count"
  for name in window-status-format window-status-current-format; do remove_prefix $name "$mark"; done
  for key in s w; do bind_tree $key; done
  if [ -n "$(option @dirigo_asked_for_packets)" ]; then tmux set-environment -gu LC_DIRIGO_ACTIVITY; fi
  {
    bindings | sed -n 's/^\([^ ]*\) .*@dirigo_script.*/unbind-key \1/p'
    tmux list-panes -a -F '#{?@dirigo_piped,pipe-pane -t #{pane_id} ; set-option -pu -t #{pane_id} @dirigo_piped,}'
    for name in letters stored_mark; do tmux list-windows -a -F "set-option -wqu -t #{window_id} @dirigo_$name"; done
    for scope in g s; do tmux show-options -$scope | sed -n "s/^\(@dirigo_[^ ]*\) .*/set-option -${scope}u \1/p"; done
  } | tmux source-file -
}

case ${1:-load} in
  load) load ;;
  unload) unload ;;
  *) echo 'usage: dirigo.tmux [load|unload]' >&2 && exit 2 ;;
esac
