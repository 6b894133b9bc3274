#!/bin/sh
# Usage: origin.sh PID MAY_BE_TOOL MINUTES
# Does for the hook module what `recordsOf().open` does in Node, and must give the same folder and the same start time.
# It also deletes the files of dead processes that are older than MINUTES.
# shellcheck source=../../../follower/src/state-folder.sh
. "${0%/*}/state-folder.sh"
pid=$1 may_be_tool=$2 minutes=$3

if [ -r /proc/self/stat ] && [ -z "$DIRIGO_TEST_PS" ]; then
  read -r stat <"/proc/$pid/stat"
  # shellcheck disable=SC2086 # The fields after the program's name are split on purpose.
  set -- ${stat##*) }
  started=${20}
else
  # shellcheck disable=SC2046 # Splitting leaves one space between the words.
  set -- $(TZ=UTC0 LC_ALL=C ps -o lstart= -p "$pid")
  started=$*
fi
# A container may have no ps.
tty=$(ps -o tty= -p "$pid" || readlink "/proc/$pid/fd/0" "/proc/$pid/fd/1" "/proc/$pid/fd/2")
folder=${XDG_CACHE_HOME:-$HOME/.cache}/dirigo-status-$space
printf '%s\0' "$folder" "$boot" "$started" "$tty" "$(pwd -P)"

cd "$folder" || exit 0
find . -type f \( -name '[1-9]*.json' -o -name '[1-9]*.seen' \) -mmin "+$minutes" | while read -r old; do
  old=${old#./}
  kill -0 "${old%%.*}" || rm -f "$old"
done

[ "$may_be_tool" = true ] || exit 0
while pid=$(ps -o ppid= -p "$pid") && pid=${pid##* } && [ "${pid:-0}" -gt 0 ]; do
  for record in "$pid".*.json; do [ ! -e "$record" ] || printf tool; done
done
exit 0
