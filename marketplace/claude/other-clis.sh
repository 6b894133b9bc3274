# shellcheck shell=sh
# Generated from the descriptors of the CLIs.
# Whether another agent started this process as a tool.
is_tool() { [ -n "$CODEX_THREAD_ID" ] || [ "$GEMINI_CLI" = 1 ] || [ "$GROK_AGENT" = 1 ]; }
# Whether a CLI that also runs other CLIs' plugins is running the plugin in the folder $1.
is_run_by_other_cli() { [ "$COPILOT_PLUGIN_ROOT" = "$1" ] || [ "$GROK_PLUGIN_ROOT" = "$1" ] || [ "$PLUGIN_ROOT" = "$1" ]; }
