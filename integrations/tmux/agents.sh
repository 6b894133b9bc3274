# shellcheck shell=sh
# Lists the agents, removes the marks of dead ones, and goes to the next one that needs the user.
# packages/reporter/src/outputs/tmux-marks.ts describes the records in @dirigo_marks.

# A headless run says that its outcome should stay only after its process has ended. This allows for that, in seconds.
outcome_grace=2
# The seconds between two checks that a script is still alive.
script_check=1

tab=$(printf '\t')

# Prints one line for each agent, most urgent first and then oldest first, in the order of `dirigo status`.
# The fields are separated by tabs: rank, since, pane, source, state, pid, seen, reason, window, folder. `-` is unknown.
agents() {
  format='#{pane_id}'
  for name in @dirigo_state @dirigo_source @dirigo_since @dirigo_pid @dirigo_seen @dirigo_marks \
    session_name window_index window_name pane_current_path; do
    format="$format$tab#{s/#{@dirigo_control_character}/?/:$name}"
  done
  tmux -u list-panes -a -F "#{?@dirigo_state,$format,}" | LC_ALL=C awk -F "$tab" -v OFS="$tab" '
    function known(value) { return value == "" ? "-" : value }
    function agent(state, source, since, pid, reason, seen) {
      if (state !~ /^(waiting|failed|running|completed|interrupted)$/) return
      seen = seen && state != "waiting" && state != "running"
      print (seen ? 5 : 0) + index("wfrci", substr(state, 1, 1)), known(since), $1, known(source), state, known(pid),
        seen, known(reason), $8 ":" $9 " " $10, known($11)
    }
    # A window that several sessions share is listed once.
    NF && !listed[$1]++ {
      reason = ""
      count = split($7, records, ">") - 1
      for (i = 1; i <= count; i++) {
        split(records[i], field, "[ ]")
        if (field[6] == "direct") continue
        if (field[3] != $3) agent(field[2], field[3], field[4], field[5], field[6], field[1] == "<s" || ($6 && $2 ~ /^[fci]/))
        else if (field[2] == $2) reason = field[6]
      }
      # The documented options count, because a plugin of the first release writes nothing else.
      agent($2, $3, $4, $5, reason, $6)
    }' | LC_ALL=C sort -t "$tab" -k1,1n -k2,2n -k3.2,3n -k4,4
}

# Removes the mark that the source $2 has in the pane $1, unless a process other than $3 has reported for it since.
remove_mark() {
  record="<. [a-z]+ [^ ]* [0-9]* $3 [^>]*>"
  commands="set -pqF -t $1 @dirigo_marks '#{s/$record//:@dirigo_marks}' ; display -p removed"
  # If this mark is the one shown, the documented options become a copy of the next record.
  show_next='' skipped=''
  for name in state source since pid reason; do
    show_next="$show_next set -pqF -t $1 @dirigo_$name '#{s/[ >].*//:#{s/^<. $skipped//:@dirigo_marks}}' ;"
    show_next="$show_next if -F -t $1 '#{m/r:^(direct)?\$,#{@dirigo_$name}}' 'set -pqu -t $1 @dirigo_$name' ;"
    skipped="${skipped}[^ ]* "
  done
  show_next="$show_next if -F -t $1 '#{@dirigo_marks}' '' 'set -pqu -t $1 @dirigo_marks ; set -pqu -t $1 @dirigo_command' ;"
  show_next="$show_next if -F -t $1 '#{m:<s*,#{@dirigo_marks}}' 'set -pq -t $1 @dirigo_seen 1' 'set -pqu -t $1 @dirigo_seen'"

  # These are variables because inside "$(...)" the sh of macOS would expand a format's braces as a list.
  is_shown="#{==:#{@dirigo_pid},$3}" is_listed="#{m/r:$record,#{@dirigo_marks}}"
  removed=$(tmux if-shell -F -t "$1" "$is_listed" "$commands" \; if-shell -F -t "$1" "$is_shown" "display -p removed ; $show_next")
  if [ -z "$removed" ]; then return; fi
  for copy in "@dirigo_sent_${1#%}_$2" "@dirigo_sent_${1#%}"; do delete_copy "$copy" "$(session_has "$1")"; done
}

# Removes the marks of dead agents.
sweep() {
  agents | while IFS=$tab read -r _ _ pane source state pid _; do
    case $pid in *[!0-9]*) continue ;; esac
    if kill -0 "$pid" || ps -p "$pid" >/dev/null; then continue; fi
    case $state in
      running | waiting) remove_mark "$pane" "$source" "$pid" ;;
      *) { sleep $outcome_grace && remove_mark "$pane" "$source" "$pid"; } </dev/null >/dev/null & ;;
    esac
  done
}

# Removes the marks of the script with the pid $1 when it ends. tmux cannot notice that by itself, because a script may
# run in the background, or under the same name as the pane's shell.
follow_script() {
  # With -o this fails if another job follows this script already.
  tmux set-option -so "@dirigo_follows_$1" 1 || return
  while kill -0 "$1"; do sleep $script_check; done
  tmux set-option -su "@dirigo_follows_$1"
  sweep
}

# Takes the client $1 to the next waiting agent, and after the last of them to each outcome that was not seen.
jump() {
  sweep
  here=$(tmux list-clients -F '#{client_name} #{pane_id}' | awk -v client="$1" '$1 == client { print $2 }')
  # @dirigo_jumped is the "rank since pane" of the last stop. The round goes on from there while the client is still in
  # that pane and its agent has not moved on. Otherwise a new round starts.
  next=$(agents | awk -F "$tab" -v here="$here" -v last="$(tmux show-options -gqv @dirigo_jumped)" '
    { stop = ($1 % 5 ? $1 % 5 : 5) " " $2 " " $3 }
    $3 == here && stop == last { resumes = 1 }
    $5 == "running" || $7 || listed[$3]++ { next }
    $3 == here { only = stop; next }
    { stops[++count] = stop }
    function comes_after(a, b,  x, y) {
      split(a, x, " "); split(b, y, " ")
      return x[1] != y[1] ? x[1] > y[1] : x[2] != y[2] ? x[2] > y[2] : substr(x[3], 2) + 0 > substr(y[3], 2) + 0
    }
    END {
      for (i = 1; resumes && i <= count; i++) if (comes_after(stops[i], last)) { print stops[i]; exit }
      print count ? stops[1] : only
    }')
  if [ -z "$next" ]; then
    tmux display-message 'No agent is waiting'
  else
    tmux set-option -g @dirigo_jumped "$next" \; switch-client -c "$1" -t "${next##* }"
  fi
}
