# shellcheck shell=sh
# Recognises the other CLIs by their variables. Those that are named here are known without `dirigo setup`. Add none:
# a later CLI's variables come from the store, so that adding a CLI does not change this plugin.

# Whether a stored variable of the kind $1 is set. Its value must be $2, or the one in its line, if either is given.
has_stored() {
  actual='' stored=${XDG_DATA_HOME:-$HOME/.local/share}/dirigo/bin/cli-variables
  [ -r "$stored" ] && while IFS=' =' read -r stored_kind stored_name wanted; do
    case $stored_name in '' | [0-9]* | *[!A-Za-z0-9_]*) continue ;; esac
    eval "actual=\$$stored_name"
    [ "$stored_kind" = "$1" ] && [ -n "$actual" ] && [ "$actual" = "${2:-${wanted:-$actual}}" ] && return 0
  done <"$stored"
  return 1
}

# Whether another agent started this process as a tool.
is_tool() { [ -n "$CODEX_THREAD_ID" ] || [ "$GEMINI_CLI" = 1 ] || [ "$GROK_AGENT" = 1 ] || has_stored tool; }

# Whether a CLI that also runs other CLIs' plugins is running the plugin in the folder $1.
is_run_by_other_cli() {
  [ "$COPILOT_PLUGIN_ROOT" = "$1" ] || [ "$GROK_PLUGIN_ROOT" = "$1" ] || [ "$PLUGIN_ROOT" = "$1" ] || has_stored root "$1"
}
