#!/bin/sh
# Usage: hook.sh EVENT < payload
# In Copilot's sandbox a hook reaches no other process, and what it starts ends with it. extension.ts then announces the
# session. The file tells `dirigo setup` and `dirigo doctor` that this user needs that extension.
is_sandboxed() {
  if [ -d /proc/self ]; then
    # Bubblewrap numbers its processes afresh, and hides Copilot's.
    [ "$PPID" -le 2 ] && [ -n "$COPILOT_LOADER_PID" ] && [ ! -d "/proc/$COPILOT_LOADER_PID" ]
  else
    # macOS refuses `ps` in every sandbox.
    ! ps -p $$ >/dev/null 2>&1
  fi
}

if is_sandboxed; then
  { true >"$COPILOT_PLUGIN_DATA/sandboxed"; } 2>/dev/null
  exec cat >/dev/null
fi

# A hook starts in the plugin's folder, and a version manager's `node` may work only in the project's.
cd "$COPILOT_PROJECT_DIR" 2>/dev/null || true
set -- copilot "$PPID" "$COPILOT_PLUGIN_DATA" "$1"
# shellcheck source=../../follower/src/forward.sh
. "${0%/*}/forward.sh"
