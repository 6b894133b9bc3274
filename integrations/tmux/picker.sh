# shellcheck shell=sh disable=SC2154
# The picker: a popup that lists every agent, and goes to the one that the user chooses.

# Opens the popup on the client $1. Its command is a format in some versions of tmux and not in others, so it holds no
# path and no name: it asks the server for the script's path, and finds the client by its pid.
popup() {
  sweep
  client=$(tmux list-clients -F '#{client_name} #{client_pid} #{client_height}' | awk -v name="$1" '$1 == name { print $2, $3 }')
  height=$(($(agents | wc -l) + 5))
  # A popup cannot grow, so it starts with room for agents that report later.
  if [ $height -lt 10 ]; then height=10; fi
  if [ $height -gt "${client#* }" ]; then height=${client#* }; fi
  tmux display-popup -c "$1" -E -w 90% -h "$height" \
    "sh -c 'exec sh \"\$(tmux show-options -gv @dirigo_script)\" pick ${client% *}'"
}

# Draws the list in $1 with the line $2 selected. Each column starts by moving the cursor and erasing the rest of the
# line, so a long or wide name is cut off without being measured.
draw() {
  printf '%s\n' "$1" | LC_ALL=C awk -F "$tab" -v selected="$2" -v size="$(stty size </dev/tty)" -v now="$(date +%s)" '
    function age(seconds) {
      if (seconds < 60) return (seconds < 0 ? 0 : seconds) "s"
      if (seconds < 3600) return int(seconds / 60) "m"
      return seconds < 86400 ? int(seconds / 3600) "h" : int(seconds / 86400) "d"
    }
    function shorten(path,  home) {
      home = ENVIRON["HOME"]
      if (index(path "/", home "/") == 1) path = "~" substr(path, length(home) + 1)
      while (length(path) > columns - last_column && sub("^([.][.][.])?/?[^/]+/", ".../", path) && path ~ "/.*/") continue
      return path
    }
    function cell(column, text) { if (column <= columns) printf "\033[%dG\033[K%s", column, text }
    function row(line, style, mark, state, time, source, window, folder) {
      printf "\033[%d;1H\033[0m%s", line, style
      cell(1, mark); cell(6, state); cell(26, " " time); cell(31, " " source); cell(41, " " window)
      cell(last_column, " " folder)
    }
    BEGIN {
      split(size, dimensions, " "); room = dimensions[1] - 3; columns = dimensions[2]
      last_column = 41 + int((columns - 41) * 0.45)
      split("waiting failed running completed interrupted", states, " ")
      split("33 31 34 32 37", colours, " "); split(ENVIRON["marks"], marks, "\n")
      for (i = 1; i <= 5; i++) mark[states[i]] = "\033[" colours[i] "m" marks[i] "\033[39m"
      first = selected > room ? selected - room + 1 : 1
      row(line = 1, "\033[2m", "", "STATE", "FOR", "CLI", "WINDOW", "FOLDER")
    }
    NF && NR >= first && NR < first + room {
      row(++line, NR == selected ? "\033[1m" : $7 ? "\033[2m" : "", (NR == selected ? " > " : "   ") mark[$5],
        $5 ($8 == "-" ? "" : " (" $8 ")"), $2 == "-" ? "-" : age(now - $2), $4, $9, shorten($10))
    }
    END {
      printf "\033[%d;1H\033[0m\033[J%s", line + 1, line == 1 ? "     No agent has reported." : ""
      printf "\033[%d;1H\033[2m     Up and Down choose, Enter goes there, q closes\033[0m", dimensions[1]
    }'
}

# Prints the next byte from the keyboard as a decimal number, or nothing after $1 tenths of a second.
read_byte() {
  stty min 0 time "$1"
  dd bs=1 count=1 | od -An -tu1 | tr -d ' \n'
}

# Prints the name of the next key, or nothing after a second. An arrow is Esc, then `[` or `O`, then a letter.
read_key() {
  byte=$(read_byte 10)
  if [ "$byte" = 27 ]; then byte=27-$(read_byte 1 >/dev/null && read_byte 0); fi
  case $byte in
    27-65 | 107 | 16) echo up ;;  # also k and Ctrl-P
    27-66 | 106 | 14) echo down ;; # also j and Ctrl-N
    13 | 10) echo enter ;;
    27- | 113 | 3) echo close ;; # Esc, q and Ctrl-C
  esac
}

# Runs inside the popup, for the client with the pid $1. It reads the list again each second.
pick() {
  marks=$(for state in waiting failed running completed interrupted; do tmux -u show-options -gv "@dirigo_${state}_mark"; done)
  export marks
  stty raw -echo
  # Hide the cursor, and do not wrap long lines.
  printf '\033[?25l\033[?7l'
  chosen=
  while [ -t 0 ]; do
    # The selection stays with its agent when the order changes.
    list=$(agents)
    line=$(printf '%s\n' "$list" | cut -f 3,4 | grep -nxF -- "$chosen" | cut -d : -f 1)
    line=${line:-1}
    draw "$list" "$line"
    key=$(read_key)
    case $key in
      up) if [ "$line" -gt 1 ]; then line=$((line - 1)); fi ;;
      down) if [ "$line" -lt "$(printf '%s\n' "$list" | wc -l)" ]; then line=$((line + 1)); fi ;;
    esac
    chosen=$(printf '%s\n' "$list" | sed -n "${line}p" | cut -f 3,4)
    case $key in close) return ;; enter) break ;; esac
  done
  client=$(tmux list-clients -F '#{client_pid} #{client_name}' | sed -n "s/^$1 //p")
  if [ -n "$chosen" ] && [ "$key" = enter ]; then tmux switch-client -c "$client" -t "${chosen%"$tab"*}"; fi
}
