#!/bin/sh
# What the plugin's key and hooks run. tmux would show any output, or a failure, over the user's pane.
exec >/dev/null 2>&1

# After a headless run's exit its reporter may need a moment to say that the outcome stands.
outcome_grace=2

# Whether the client with this pid was started in a terminal that reads packets.
asks() {
  (tr '\0' '\n' <"/proc/$1/environ" || ps eww -p "$1" | tr ' ' '\n') | grep -Eq '^LC_DIRIGO_ACTIVITY=([2-9]|[1-9][0-9])'
}

# Prints "pid tty session" for each client that the format $1 holds for. One in control mode reads no sequences.
clients() {
  tmux list-clients -F "#{?client_control_mode,,#{?$1,#{client_pid} #{client_tty} #{session_id},}}" | grep .
}

# Writes the `set` or the `clear` ($1) of a pane's copy ($2) to a terminal ($3) that asked for packets or not ($4).
# The reporter leaves that copy in @dirigo_sent_<pane number>, as four formats for printf.
# shellcheck disable=SC2059
tell() {
  printf '%s\n' "$2" | while read -r status status_clear packet packet_clear; do
    if [ "$1" = clear ]; then status=$status_clear packet=$packet_clear; fi
    if [ "$4" != yes ]; then packet=; fi
    if [ -n "$status" ] && [ -c "$3" ]; then printf "$packet$status" >"$3"; fi
  done
}

copy_of() { tmux show-options -sqv "@dirigo_sent_${1#%}"; }

# The numbers of the server options @dirigo_$1_<number>.
numbers_of() { tmux show-options -s | sed -n "s/^@dirigo_$1_\([0-9]*\) .*/\1/p"; }

# The panes that have a copy, closed ones too.
senders() { numbers_of sent | sed 's/^/%/'; }

# Does `tell $1` for each pane of a session ($2), to a terminal ($3) that asked or not ($4).
tell_session() {
  panes=$(tmux list-panes -s -t "$2" -F '<#{pane_id}>')
  for pane in $(senders); do
    case $panes in *"<$pane>"*) ;; *) continue ;; esac
    # The agent may report while this writes, and then its newer state must come last.
    told=
    while copy=$(copy_of "$pane") && [ -n "$copy" ] && [ "$copy" != "$told" ]; do
      tell "$1" "$copy" "$3" "$4"
      told=$copy
    done
    if [ -z "$copy" ] && [ -n "$told" ]; then tell clear "$told" "$3" "$4"; fi
  done
}

# Clears a pane ($1) on the terminals of the clients that the format $2 holds for.
retract() {
  copy=$(copy_of "$1")
  tmux set-option -squ "@dirigo_sent_${1#%}"
  clients "$2" | while read -r client tty _; do tell clear "$copy" "$tty" "$(asks "$client" && echo yes)"; done
}

# Removes the mark of a pane ($1), unless another agent than this pid ($2) has reported there in the meantime.
forget() {
  unset_all=
  for name in state source since seen pid command; do unset_all="$unset_all set -pqu -t $1 @dirigo_$name ;"; done
  # In a variable first: inside "$(...)", the sh of macOS would expand the format's braces as a list.
  forgotten=$(tmux if-shell -F -t "$1" "#{==:#{@dirigo_pid},$2}" "$unset_all display -p done")
  if [ -n "$forgotten" ]; then
    retract "$1" "#{m:*<$1>*,#{W:#{P:<#{pane_id}>}}}"
  fi
}

# Clears the panes that closed before their agents could.
closed() {
  for pane in $(senders); do
    tmux list-panes -a -F '#{pane_id}' | grep -qx "$pane" || retract "$pane" '#{client_pid}'
  done
}

# Removes the marks of agents that are dead.
sweep() {
  tmux list-panes -a -F '#{pane_id} #{@dirigo_pid} #{?@dirigo_pid,#{@dirigo_state},}' | while read -r pane pid state; do
    case $pid in '' | *[!0-9]*) continue ;; esac
    if kill -0 "$pid" || ps -p "$pid"; then continue; fi
    case $state in
      running | waiting) forget "$pane" "$pid" ;;
      *) { sleep $outcome_grace && forget "$pane" "$pid"; } </dev/null & ;;
    esac
  done
}

# Takes the marks of the session that a client has left off its terminal, and puts on those of the one it shows now.
# @dirigo_client_<pid> holds "tty session asked" for each client, as it was last told.
sync() {
  attached=$(clients '#{client_pid}')
  for client in $(numbers_of client); do
    tmux show-options -sqv "@dirigo_client_$client" | while read -r tty session asked; do
      if printf '%s\n' "$attached" | grep -qxF "$client $tty $session"; then continue; fi
      tmux set-option -su "@dirigo_client_$client"
      tell_session clear "$session" "$tty" "$asked"
    done
  done
  sweep
  clients '#{client_pid}' | while read -r client tty session; do
    asked=$(asks "$client" && echo yes)
    # This fails for a client that has been told already.
    if tmux set-option -so "@dirigo_client_$client" "$tty $session $asked"; then
      tell_session set "$session" "$tty" "$asked"
    fi
  done
}

# Takes a client ($1) to the agent that has waited longest.
jump() {
  sweep
  waiting='#{?#{==:#{@dirigo_state},waiting},#{@dirigo_since} #{pane_id},}'
  longest=$(tmux list-panes -a -F "$waiting" | grep . | sort -n | head -n 1)
  if [ -n "$longest" ]; then
    tmux switch-client -c "$1" -t "${longest#* }"
  else
    tmux display-message 'No agent is waiting'
  fi
}

case $1 in sweep | closed | sync | jump) "$@" ;; esac
exit 0
