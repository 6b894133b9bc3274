#!/bin/sh
# Decides who reports for one Claude Code process: the hook module, the command hooks, or nobody.
# Usage: hook.sh claim | release          from the module; if there is a tab to mark, `claim` prints `first` or `again`
#        hook.sh start | tell | carry     from a command hook, with its payload on stdin
exec 2>/dev/null
umask 077
verb=$1
plugin=${0%/*}
claim=$CLAUDE_PLUGIN_DATA/module.$CLAUDE_PID
# For a data folder that is full or read-only. It lies beside the follower's inbox, so where neither claim can be
# written the command hooks cannot report, and the module goes on without one.
[ -O "$XDG_RUNTIME_DIR" ] && base=$XDG_RUNTIME_DIR || base=${XDG_CACHE_HOME:-$HOME/.cache}
spare=$base/dirigo-claude-module.$CLAUDE_PID

claimed() { [ -e "$claim" ] || [ -e "$spare" ]; }

# The agent may still be writing the payload, and would report a closed pipe.
leave() {
  cat >/dev/null
  [ -z "$DIRIGO_LOG" ] || printf '%s claude %s\n' "$(date -u +%Y-%m-%dT%H:%M:%SZ)" "$1" >>"$DIRIGO_LOG"
  exit 0
}

hand_over() {
  sh "$plugin/hand-over.sh" claude "$CLAUDE_PID" "$CLAUDE_PLUGIN_DATA" "$CLAUDE_CODE_ENTRYPOINT" "$1" "$spare"
}

# Grok runs Claude Code's hooks, and Codex installs its plugins. Either may have inherited CLAUDE_PID.
if [ -z "$CLAUDE_PID" ] || [ -n "$GROK_HOOK_EVENT" ] || [ "$PLUGIN_ROOT" = "$CLAUDE_PLUGIN_ROOT" ]; then
  leave 'silent: another CLI ran this hook'
fi
[ "$OS" != Windows_NT ] || leave 'silent: Windows is not supported'

case $verb in
  release) exec rm -f "$claim" "$spare" ;;
  claim)
    claimed && load=again || load=first
    true >"$claim" || { mkdir -p "$base" && true >"$spare"; }
    for left in "${claim%.*}".* "${spare%.*}".*; do
      [ ! -e "$left" ] || kill -0 "${left##*.}" || rm -f "$left"
    done
    ;;
  *) ! claimed || exec cat >/dev/null ;;
esac

# An SDK program shares its terminal with every Claude Code that it starts, and Codex gives its tools a terminal each.
case $CLAUDE_CODE_ENTRYPOINT in cli | sdk-cli) ;; *) leave 'silent: another program runs this Claude Code' ;; esac
[ -z "$CODEX_THREAD_ID$GROK_SESSION_ID" ] || leave "silent: this Claude Code is another agent's tool"

case $verb in
  claim)
    true >/dev/tty || leave 'no terminal: Claude Code has none'
    printf %s "$load"
    ;;
  start)
    cat >/dev/null
    # SessionStart comes a moment before a module starts, so wait for its claim, where nobody waits for us.
    (
      for _ in 1 2 3 4 5 6; do
        sleep 0.05
        ! claimed || exit 0
      done
      echo '{"hook_event_name":"SessionStart"}' | hand_over
    ) >/dev/null &
    ;;
  tell) hand_over ;;
  carry)
    # Claude Code does not wait for these events' hooks, so this one can wait for the follower's packet: see carrier.ts.
    reply=$CLAUDE_PLUGIN_DATA/reply.$$
    command -v node >/dev/null && true >"$reply.open"
    hand_over $$
    polls=0
    while [ -e "$reply.open" ] && [ $((polls += 1)) -le 50 ]; do sleep 0.02; done
    rm -f "$reply.open"
    cat "$reply" && rm -f "$reply"
    ;;
esac
exit 0
