# shellcheck shell=sh
# Keeps the marks right on the terminals that are attached to tmux. An agent sends its own changes to them. This file
# covers the rest: a terminal attaches or leaves, a pane moves or closes, or an agent is killed.
#
# For that, an agent stores a copy of its sequences in the server option @dirigo_sent_<pane number>_<source>, as four
# formats for printf. A plugin of the first release leaves out _<source>. Below, `copy` is the name of such an option.

# Describes the terminal of the client with the pid $1, by that client's own variables. It prints `yes` if the terminal
# reads packets, and `no-status` if it would show OSC 7501 as text, as the Linux console and VTE before 0.54 do.
terminal_of() {
  (tr '\0' '\n' <"/proc/$1/environ" || ps eww -p "$1" | tr ' ' '\n') | awk '
    /^LC_DIRIGO_ACTIVITY=([2-9]|[1-9][0-9])/ { printf "yes" }
    /^(TERM=(linux|dumb)|VTE_VERSION=([1-4][0-9]|5[0-3])[0-9][0-9])$/ { printf "no-status" }'
}

# Prints "pid tty session" for each client for which the format $1 is true. A client in control mode reads no sequences.
clients() {
  tmux list-clients -F "#{?client_control_mode,,#{?$1,#{client_pid} #{client_tty} #{session_id},}}" | grep .
}

# Prints a format that is true if the pane $1 is in the client's session.
session_has() { printf '#{m:*<%s>*,#{W:#{P:<#{pane_id}>}}}' "$1"; }

# Prints "pane copy" for each copy, also those of closed panes.
copies() { tmux show-options -s | sed -n 's/^\(@dirigo_sent_\([0-9]*\)[^ ]*\) .*/%\2 \1/p'; }

# Writes the `set` or the `clear` ($1) among the sequences $2 to the terminal $3. $4 is from terminal_of.
# shellcheck disable=SC2059
write_sequences() {
  printf '%s\n' "$2" | while read -r status status_clear packet packet_clear; do
    if [ "$1" = clear ]; then status=$status_clear packet=$packet_clear; fi
    case $4 in *yes*) ;; *) packet= ;; esac
    case $4 in *no-status*) status= ;; esac
    if [ -n "$packet$status" ] && [ -c "$3" ]; then printf "$packet$status" >"$3"; fi
  done
}

# Like write_sequences, for the copy $2. The agent may report during the write, and its newer state must arrive last.
write_copy() {
  written=
  while sequences=$(tmux show-options -sqv "$2") && [ -n "$sequences" ] && [ "$sequences" != "$written" ]; do
    write_sequences "$1" "$sequences" "$3" "$4"
    written=$sequences
  done
  if [ -z "$sequences" ] && [ -n "$written" ]; then write_sequences clear "$written" "$3" "$4"; fi
}

# Runs write_copy for each pane of the session $2, or for every pane if that session has closed.
write_session() {
  panes=$(tmux list-panes -s -t "$2" -F '<#{pane_id}>') || panes=all
  copies | while read -r pane copy; do
    case $panes in all | *"<$pane>"*) write_copy "$1" "$copy" "$3" "$4" ;; esac
  done
}

# Deletes the copy $1, and clears its mark on the terminals of the clients for which the format $2 is true.
delete_copy() {
  sequences=$(tmux show-options -sqv "$1" \; set-option -squ "$1")
  clients "$2" | while read -r client tty _; do
    write_sequences clear "$sequences" "$tty" "$(terminal_of "$client")"
  done
}

# Panes have opened, closed or moved. $1 and $2 are @dirigo_places before and after.
moved() {
  copies | while read -r pane copy; do
    if ! tmux has-session -t "$pane"; then
      delete_copy "$copy" '#{client_pid}'
      continue
    fi
    # The agent in a new pane has sent its state itself.
    case " $1" in *" $pane\$"*) ;; *) continue ;; esac
    clients '#{client_pid}' | while read -r client tty session; do
      before=clear after=clear
      case " $1" in *" $pane$session "*) before='set' ;; esac
      case " $2" in *" $pane$session "*) after='set' ;; esac
      if [ $before = $after ]; then continue; fi
      # The pane may have moved again since.
      if clients "$(session_has "$pane")" | grep -q "^$client "; then now='set'; else now=clear; fi
      write_copy $now "$copy" "$tty" "$(terminal_of "$client")"
    done
  done
}

# Stores the sessions that are attached only to terminals without the focus. An outcome there does not count as seen.
focus() {
  unfocused=$(tmux list-clients -F '#{session_id} #{m:*focused*,#{client_flags}}' |
    awk '{ focused[$1] += $2 } END { for (session in focused) if (!focused[session]) printf "<%s>", session }')
  if [ "$unfocused" = "$(tmux show-options -gqv @dirigo_unfocused)" ]; then return; fi
  tmux set-option -g @dirigo_unfocused "$unfocused" \; run-shell -C '#{@dirigo_refresh}'
  # The focus may have changed again in the meantime.
  focus
}

# A client has attached, detached or switched session. This clears the old session's marks on its terminal, and sets
# those of the new one. @dirigo_client_<pid> holds "tty session terminal_of" for each client that is up to date.
sync() {
  focus
  attached=$(clients '#{client_pid}')
  for client in $(tmux show-options -s | sed -n 's/^@dirigo_client_\([0-9]*\) .*/\1/p'); do
    tmux show-options -sqv "@dirigo_client_$client" | while read -r tty session terminal; do
      if printf '%s\n' "$attached" | grep -qxF "$client $tty $session"; then continue; fi
      # Two hooks can run this at once. Only the one that removes the entry clears the terminal.
      is_same="#{==:#{@dirigo_client_$client},$tty $session $terminal}"
      removed=$(tmux if-shell -F "$is_same" "set -su @dirigo_client_$client ; display -p removed")
      if [ -n "$removed" ]; then write_session clear "$session" "$tty" "$terminal"; fi
    done
  done
  sweep
  clients '#{client_pid}' | while read -r client tty session; do
    terminal=$(terminal_of "$client")
    # With -o this fails for a client that is up to date already.
    if tmux set-option -so "@dirigo_client_$client" "$tty $session $terminal"; then
      write_session set "$session" "$tty" "$terminal"
    fi
  done
}
