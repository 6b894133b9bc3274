#!/bin/sh
# Connects a pane's output to the reader, bin/tmux-reader.mjs. reader.conf says when each of these functions runs.
bundle=$(dirname -- "$0")/../../bin/tmux-reader.mjs

# tmux would show any output, or a failure, on top of the user's pane.
exec >/dev/null 2>&1

# tmux buffers without limit for a pipe that nobody reads. These times, in seconds, limit how long that can last.
start_timeout=5
continue_interval=5

# Runs the reader for the folder $1 until it has no pane left.
run_reader() {
  NODE_OPTIONS='' "$(tmux show-options -gqv @dirigo_node)" --max-semi-space-size=1 "$bundle" "$1" &
  reader=$!
  # A reader that was stopped is made to continue.
  while sleep $continue_interval && kill -CONT $reader; do :; done &
  watchdog=$!
  wait $reader
  status=$?
  kill $watchdog
  if [ $status = 0 ]; then return; fi

  rm -rf "$1"
  # A reader that fails by itself would fail again, so only one that was killed is started again.
  if [ $status -lt 128 ]; then tmux set-option -gu @dirigo_node; fi
  tmux list-panes -a -F '#{?@dirigo_piped,pipe-pane -t #{pane_id},}' | tmux source-file -
  tmux run-shell -b 'sh #{q:@dirigo_script} sweep'
}

# Copies the output of the pane $1 into a named pipe for the reader. $2 and $3 are the server's socket and pid.
copy() {
  export TMUX="$2,$3,0"
  unset TMUX_PANE
  folder=$2.dirigo-$3
  pipe=$folder/$1.$$
  umask 077
  cd / || exit
  # Whoever makes the folder starts the reader, and the reader removes the folder as it exits.
  for _ in 1 2; do
    if mkdir "$folder"; then run_reader "$folder" & fi
    # shellcheck disable=SC3067
    [ -O "$folder" ] && [ ! -h "$folder" ] && mkfifo "$pipe" && break
  done
  [ -p "$pipe" ] || exit
  # If no reader comes, the folder is that of one which was killed.
  ({ sleep $start_timeout && [ -p "$pipe" ] && kill $$ && rm -rf "$folder"; } &)
  # This waits until the reader has opened the pipe.
  exec >"$pipe"
  [ -p "$pipe" ] && is_pipe=yes
  rm -f "$pipe"
  if [ "${is_pipe-}" ]; then exec cat -u; fi
}

# Reads the pane $1 if its terminal $2 has more than a shell's prompt in the foreground.
probe() {
  ps -o stat= -o args= -t "$2" | grep '^ *[^ ]*+' |
    grep -Eqv '^ *[^ ]+ +([^ ]*/|-)?((ba|z|fi|da|m?k|t?c|xon|elvi|pw)?sh|nu)( -[^ ]*)* *$' &&
    tmux if-shell -F -t "$1" '#{E:@dirigo_is_shell}' "run-shell -C -t $1 '#{E:@dirigo_read_pane}'"
}

check() { tmux run-shell -C '#{@dirigo_check_panes}'; }

# Runs the user's `pipe-pane -o` again for the pane $1, with the flags $2.
repeat_pipe() {
  command=$(tmux show-options -pqv -t "$1" @dirigo_user_pipe \; set-option -pqu -t "$1" @dirigo_user_pipe)
  tmux if-shell -F -t "$1" '#{pane_pipe}' "pipe-pane -t $1" \; pipe-pane "$2" -t "$1" "$command"
}

case $1 in copy | probe | check | repeat_pipe) "$@" ;; esac
exit 0
