# shellcheck shell=sh
# Raises the banners that @dirigo_notify asks for.

# Prints the number of the OSC that a terminal shows as a banner. $1 is its TERM, followed by the name that it reports.
banner_osc() {
  case $1 in
    'linux '* | 'dumb '*) ;; # These would print the sequence.
    *kitty*) echo 99 ;;
    *foot* | *rxvt* | *VTE* | *Konsole*) echo 777 ;;
    *) echo 9 ;;
  esac
}

# The source $3 has reported the state $2 in the pane $1.
notify() {
  in_view="#{P:#{?#{==:#{pane_id},$1},#{?window_zoomed_flag,#{pane_active},1},}}"
  if clients "#{&&:#{m:*focused*,#{client_flags}},$in_view}"; then return; fi

  # One change raises one banner, in the terminal that was used last.
  tmux list-clients -F '#{?client_control_mode,,#{client_activity} #{client_tty} #{client_termname} #{client_termtype}}' |
    grep . | sort -n | tail -n 1 | while read -r _ tty terminal; do
    osc=$(tmux show-options -gqv @dirigo_notify)
    if [ "$osc" = on ]; then osc=$(banner_osc "$terminal "); fi
    case $2 in waiting) event='is waiting' ;; *) event=$2 ;; esac
    # A control character in a name would end the sequence, and some terminals end the text at a semicolon.
    window='#{s/#{@dirigo_control_character}/?/:#{=60:session_name}:#{window_index} #{=60:window_name}}'
    text="${3:-An agent} $event in $(tmux -u display-message -p -t "$1" "$window" | LC_ALL=C tr ';' ',')"
    case $osc in
      # OSC 9 reads a leading number as a command, and a source can start with one.
      9) printf '\033]9;Dirigo: %s\007' "$text" ;;
      99) printf '\033]99;;Dirigo: %s\033\134' "$text" ;;
      777) printf '\033]777;notify;Dirigo;%s\007' "$text" ;;
    esac >"$tty"
  done
}
