# shellcheck shell=sh disable=SC2154 # The script that loads this sets $root.
# Starts the plugin's helper, bin/tmux-helper.mjs, and hands it requests. packages/tmux-plugin/src/requests.ts lists them.

# tmux buffers without limit for a pipe that nobody reads, so a helper that was stopped is made to continue. In seconds.
continue_interval=5
# A helper that has failed is tried again after this many seconds.
retry_pause=10

# Prints the Node that `dirigo setup` remembered, or else the one on the PATH.
find_node() {
  for node in "$root/node" "${XDG_DATA_HOME:-$HOME/.local/share}/dirigo/node"; do
    if [ -f "$node" ] && [ -x "$node" ]; then printf '%s\n' "$node" && return; fi
  done
  command -v node
}

# Takes up what could not be done while @dirigo_fault was $1.
resume() {
  tmux if-shell -F "#{==:#{@dirigo_fault},$1}" \
    'set -gu @dirigo_fault ; run -C "#{@dirigo_read_panes}" ; run -b "sh #{q:@dirigo_script} loaded"'
}

# Stops reading, with $1 as the reason for `dirigo doctor`.
give_up() {
  tmux if-shell -F '#{@dirigo_script}' "set -g @dirigo_fault $1"
  tmux list-panes -a -F '#{?@dirigo_piped,pipe-pane -t #{pane_id},}' | tmux source-file -
  # Opening a pipe lets go of a writer that still waits for the helper.
  # shellcheck disable=SC2094
  for pipe in "$folder"/pipe.*; do rm -f "$pipe" 3<>"$pipe"; done
  rm -rf "$folder"
}

# Runs the helper until it has nothing left to do, and starts it again if it is killed.
keep_helper() {
  if [ "${DIRIGO_LOG-}" ] && touch "$DIRIGO_LOG"; then errors=$DIRIGO_LOG; else errors=/dev/null; fi
  while node=$(find_node); do
    NODE_OPTIONS='' "$node" --max-semi-space-size=1 "$root/bin/tmux-helper.mjs" "$folder" 2>>"$errors" &
    helper=$!
    while sleep $continue_interval && kill -s CONT $helper; do :; done &
    watchdog=$!
    wait $helper
    status=$?
    kill $watchdog
    # The status 3 means that this Node is too old.
    case $status in 0) return ;; 3) break ;; esac
    # A helper that died before it wrote its pid would do so again.
    if [ $status -ge 128 ] && { rm "$folder/pid" || mkdir "$folder"; }; then continue; fi
    give_up failed
    sleep $retry_pause
    resume failed
    return
  done
  give_up no-node
}

# Makes the file $2 in the helper's folder with the command $1, and has the helper look at it.
hand_over() {
  server=${TMUX%,*}
  folder=${server%,*}-dirigo-${server##*,}
  umask 077
  for _ in 1 2 3; do
    # Whoever makes the folder starts the helper, and the helper removes the folder as it exits.
    if mkdir "$folder"; then keep_helper </dev/null & fi
    # shellcheck disable=SC3067 # dash and bash both have -O.
    [ -O "$folder" ] && [ ! -h "$folder" ] && "$1" "$folder/$2" && break
  done
  # With no pid yet, the helper is starting, and will find the file.
  read -r helper keeper <"$folder/pid" || return 0
  kill -s URG "$helper" || kill -s URG "$keeper" || if rm "$folder/pid"; then keep_helper </dev/null & fi
}
