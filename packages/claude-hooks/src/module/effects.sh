#!/bin/sh
# Usage: effects.sh VERB [ARGUMENT...]
# What the hook module cannot do by itself. The bundle holds this text, so that a module whose plugin has been updated
# or removed can still clear its mark.
umask 077
case $1 in
  write) # DEVICE SEQUENCES
    # With `stty tostop`, a background job's write would otherwise stop its whole process group, the agent included.
    trap '' TTOU
    [ -c "$2" ] && printf %s "$3" >"$2"
    ;;
  log) exec cat >>"$DIRIGO_LOG" ;;
  place) uname -n && ps -o tty= -p $$ ;;
  processes) exec ps -A -o pid= -o ppid= -o stat= -o tty= -o comm= ;;
  variables) # PID PATTERN
    all=$(tr '\0' '\n' <"/proc/$2/environ" || ps eww -p "$2" | tr ' ' '\n')
    case $all in *=*) ;; *) exit 1 ;; esac
    printf '%s\n' "$all" | grep -E "^($3)=" || true
    ;;
  save) # FOLDER NAME TEXT
    [ -d "$2" ] || mkdir -p "$2" || exit
    # shellcheck disable=SC3067 # dash and bash both have -O
    [ -O "$2" ] || { echo "$2 belongs to another user" >&2 && exit 1; }
    printf %s "$4" >"$2/$$.tmp" && exec mv -f "$2/$$.tmp" "$2/$3"
    # An old state would be wrong, and no file would mean that the agent is gone. An empty one fits on a full disk.
    rm -f "$2/$$.tmp"
    [ ! -e "$2/$3" ] || true >"$2/$3"
    exit 1
    ;;
  remove) exec rm -f "$2" ;;
esac
