# shellcheck shell=bash
# Usage, in the rc file of bash or zsh: . init.sh bash|zsh [PROGRAM...]
# Every new shell runs this, so it starts no Node. Whether an agent needs `dirigo run` is decided each time it starts.
# A local variable can hide one that the user exports, so each name here has a prefix.

_dirigo_folder=${BASH_SOURCE[0]-$0}
_dirigo_folder=${_dirigo_folder%/*}

# Starts an agent, through `dirigo run` if that adds a mark. Some agents copy the user's functions into their tools'
# shells, but not the variables, nor the functions whose names begin with an underscore.
function dirigo_start {
  local _dirigo_node _dirigo_start=command
  if [[ -t 0 && -t 1 && -t 2 && -n ${_dirigo_folder-} ]] &&
    _dirigo_node=$(/bin/sh "$_dirigo_folder/should-wrap.sh" "$@" </dev/null 2>/dev/null) && [[ -x $_dirigo_node ]]; then
    # shellcheck disable=SC2016 # eval expands it
    _dirigo_start='DIRIGO_OPEN_FILES=$(ulimit -Sn) "$_dirigo_node" "${_dirigo_folder%/*}/dirigo.js" run --session --'
  fi
  # With eval, bash's `jobs` has the agent's name. The arguments stay out of the text, where they could be expanded again.
  _dirigo_start="$_dirigo_start $(printf %q "$1")"
  shift
  eval "$_dirigo_start \"\$@\""
}

function _dirigo_wrap {
  local _dirigo_text
  if alias "$1" >/dev/null 2>&1; then
    # shellcheck disable=SC2139 # the text is that of the alias, which is not expanded again
    _dirigo_text=$(_dirigo_alias_of "$1" | /bin/sh "$_dirigo_folder/reroute.sh" "$1") &&
      builtin alias -- "$1=$_dirigo_text"
  fi
  if typeset -f "$1" >/dev/null; then
    # A script that inherits the function would not have dirigo_start.
    _dirigo_is_exported "$1" && return
    _dirigo_text=$(typeset -f "$1" | /bin/sh "$_dirigo_folder/reroute.sh" "$1") && _dirigo_define "$_dirigo_text"
  elif _dirigo_path_of "$1" >/dev/null || [[ -x $HOME/.local/bin/$1 || -x $HOME/bin/$1 ]]; then
    # Only for a program that is installed, because `command -v` finds a function too. The .profile of Debian and
    # Ubuntu puts those two folders on the PATH after it has read .bashrc.
    _dirigo_define "function $1 { dirigo_start $1 \"\$@\"; }"
  fi
  return 0
}

function _dirigo_init {
  local _dirigo_program
  export DIRIGO_INIT="$1"
  shift
  # tmux has marks of its own. An editor that was started from a pane has TMUX too, but another TERM.
  [[ -n ${TMUX-} && (${TERM-} == tmux* || ${TERM-} == screen*) && -z ${STY-} ]] && return
  while IFS= read -r _dirigo_program; do set -- "$@" "$_dirigo_program"; done <"$_dirigo_folder/programs"
  for _dirigo_program; do _dirigo_wrap "$_dirigo_program"; done
}

# Runs the command on the Node that `setup` remembered, since the PATH's may be a shim that fails in this folder.
function _dirigo_run {
  local _dirigo_node=${XDG_DATA_HOME:-$HOME/.local/share}/dirigo/node
  [[ -x $_dirigo_node ]] || _dirigo_node=node
  if [[ ${1-} == run ]]; then
    DIRIGO_OPEN_FILES=$(ulimit -Sn) command "$_dirigo_node" "${_dirigo_folder%/*}/dirigo.js" "$@"
  else
    command "$_dirigo_node" "${_dirigo_folder%/*}/dirigo.js" "$@"
  fi
}

# The `dirigo` on the PATH may be a newer one, which is about to update this copy.
if [[ $HOME/.local/bin/dirigo -ef ${_dirigo_folder%/*}/dirigo.js ]] && ! typeset -f dirigo >/dev/null; then
  function dirigo {
    if [[ -n ${_dirigo_folder-} && $(_dirigo_path_of dirigo) -ef ${_dirigo_folder%/*}/dirigo.js ]]; then
      _dirigo_run "$@"
    else
      command dirigo "$@"
    fi
  }
fi

# shellcheck source=/dev/null
. "$_dirigo_folder/init.$1"
_dirigo_init "$@"
