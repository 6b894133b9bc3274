#!/bin/sh
# Decides who reports for one Claude Code process: the hook module, the command hooks, or nobody.
# Usage: hook.sh claim KIND | release     from the module; if it is to report, `claim` prints a `Place` of session.ts
#        hook.sh moved                    from the module; prints `followed` or `lost` if the session moved to a worker
#        hook.sh report                   from the module in a worker, with its state on stdin
#        hook.sh start | forward | carry  from a command hook, with its payload on stdin
exec 2>/dev/null
umask 077
verb=$1
kind=$2
plugin=${0%/*}
for file in state-folder.sh other-clis.sh; do [ -r "$plugin/$file" ] || exec cat >/dev/null; done
# shellcheck source=../../follower/src/state-folder.sh
. "$plugin/state-folder.sh"
# shellcheck source=other-clis.sh
. "$plugin/other-clis.sh"
# The module makes this file, its claim, to say that it reports for this process.
claim=$CLAUDE_PLUGIN_DATA/module.$space.$CLAUDE_PID
# An update deletes the data folder, and a logout may delete `base`, so there is a claim in each. Where neither can be
# written the command hooks cannot report, and the module goes on without a claim.
spare=$base/dirigo-claude-module.$space.$CLAUDE_PID
# This file exists while a module reports to the terminal, so one that is found at a start was left by a kill.
in_use=$CLAUDE_PLUGIN_DATA/terminal.$space
reply=$CLAUDE_PLUGIN_DATA/reply.$space.$$

claimed() { [ -e "$claim" ] || [ -e "$spare" ]; }

# The agent may still be writing the payload, and would report a closed pipe.
leave() {
  cat >/dev/null
  [ -z "$DIRIGO_LOG" ] || printf '%s claude %s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$1" >>"$DIRIGO_LOG"
  exit 0
}

forward() {
  sh "$plugin/forward.sh" claude "$CLAUDE_PID" "$CLAUDE_CODE_ENTRYPOINT" "$1" "$reply" "$claim" "$spare"
}

# Other CLIs also run Claude Code's plugins, and they may have inherited CLAUDE_PID.
if [ -z "$CLAUDE_PID" ] || is_run_by_other_cli "$CLAUDE_PLUGIN_ROOT"; then leave 'silent: another CLI ran this hook'; fi
[ "$OS" != Windows_NT ] || leave 'silent: Windows is not supported'

case $verb in
  release)
    # A terminal that has closed can no longer be looked up, so the claim holds its name.
    read -r tty <"$claim"
    exec rm -f "$claim" "$spare" "$in_use.$tty"
    ;;
  report)
    forward
    exit 0
    ;;
  moved)
    grep -q '"parkedJobId":' "${CLAUDE_CONFIG_DIR:-$HOME/.claude}/sessions/$CLAUDE_PID.json" || exit 0
    find_node && printf followed || printf lost
    exit 0
    ;;
  claim)
    claimed && place=reloaded || place=fresh
    # shellcheck disable=SC2046,SC2086 # Either is split on purpose, so that the fifth word names the terminal.
    if read -r stat </proc/self/stat; then set -- ${stat##*) }; else set -- - - - - $(ps -o tty= -p $$); fi
    tty=${5##*/}
    [ -d "$base" ] || mkdir -p "$base"
    for file in "$claim" "$spare"; do echo "$tty" >"$file"; done
    for left in "${claim%.*}".* "${spare%.*}".*; do
      [ ! -e "$left" ] || kill -0 "${left##*.}" || rm -f "$left"
    done
    # Those of an earlier boot look the same as those of another machine, so they go only when they are old.
    for left in "$CLAUDE_PLUGIN_DATA"/module.* "$CLAUDE_PLUGIN_DATA"/terminal.*; do
      case $left in *".$space."* | *.\*) ;; *) find "$left" -mtime +30 -delete ;; esac
    done
    ;;
  *) ! claimed || exec cat >/dev/null ;;
esac

# An SDK program shares its terminal with every Claude Code that it starts.
case $CLAUDE_CODE_ENTRYPOINT in cli | sdk-cli) ;; *) leave 'silent: another program runs this Claude Code' ;; esac
! is_tool || leave "silent: this Claude Code is another agent's tool"

case $verb in
  claim)
    if [ "$kind" = bg ]; then
      place=worker
    elif true >/dev/tty; then
      [ "$place" = reloaded ] || [ ! -e "$in_use.$tty" ] || place=killed
      true >"$in_use.$tty"
    else
      place=detached
    fi
    printf %s "$place"
    ;;
  start)
    cat >/dev/null
    # SessionStart comes a moment before a module starts, so a background job waits for its claim.
    (
      for _ in 1 2 3 4 5 6; do
        sleep 0.05
        ! claimed || exit 0
      done
      echo '{"hook_event_name":"SessionStart"}' | forward
    ) >/dev/null &
    ;;
  carry)
    # Claude Code does not wait for these events' hooks, so this one can wait for the follower's packet: see carrier.ts.
    find_node && true >"$reply.open"
    forward $$
    polls=0
    while [ -e "$reply.open" ] && [ $((polls += 1)) -le 50 ]; do sleep 0.02; done
    rm -f "$reply.open"
    cat "$reply" && rm -f "$reply"
    ;;
  *) forward ;;
esac
exit 0
