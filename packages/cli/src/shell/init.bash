# shellcheck shell=bash
# The part of init.sh that is only for bash, from version 3.2.

function _dirigo_path_of { type -P "$1"; }

function _dirigo_alias_of {
  local _dirigo_line
  _dirigo_line=$(alias "$1")
  eval "printf '%s\n' ${_dirigo_line#*=}"
}

function _dirigo_is_exported { [[ $(declare -Fx)$'\n' == *" $1"$'\n'* ]]; }

# The aliases in a function were expanded when it was first defined.
function _dirigo_define {
  if shopt -q expand_aliases; then
    shopt -u expand_aliases
    eval "$1"
    shopt -s expand_aliases
  else
    eval "$1"
  fi
}

# With `-o default`, bash completes a file's name when there is no other match.
function _dirigo {
  local words subcommand=
  ((COMP_CWORD == 1)) || subcommand=${COMP_WORDS[1]}
  words=$(_dirigo_run init bash --complete="$subcommand" 2>/dev/null | cut -f 1)
  # shellcheck disable=SC2207 # bash 3.2 has no mapfile
  case $words in
    :command*) [[ $3 != "$subcommand" && $3 != -- ]] || COMPREPLY=($(compgen -c -- "$2")) ;;
    :file*) [[ $2 != -* ]] || COMPREPLY=($(compgen -W "$words" -- "$2")) ;;
    *) COMPREPLY=($(compgen -W "$words" -- "$2")) ;;
  esac
}
complete -o default -F _dirigo dirigo
