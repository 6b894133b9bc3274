# The part of init.sh that is only for zsh.

function _dirigo_path_of { whence -p "$1" }

function _dirigo_alias_of { print -r -- "${aliases[$1]}" }

function _dirigo_is_exported { false }

# The aliases in a function were expanded when it was first defined.
function _dirigo_define {
  setopt local_options no_aliases
  eval "$1"
}

function _dirigo {
  local subcommand
  local -a lines
  (( CURRENT == 2 )) || subcommand=$words[2]
  lines=(${(f)"$(_dirigo_run init zsh --complete="$subcommand" 2>/dev/null)"})
  if [[ $lines[1] == :command ]]; then
    shift 2 words
    (( CURRENT -= 2 ))
    if [[ $words[1] == -- ]] && (( CURRENT > 1 )); then shift words; (( CURRENT-- )); fi
    _normal
    return
  fi
  if [[ $lines[1] == :file ]]; then shift lines; _files; fi
  lines=(${lines/$'\t'/:})
  _describe dirigo lines
}

# compdef exists only after compinit, which is the user's to call.
if (( ${+functions[compdef]} )); then compdef _dirigo dirigo; fi
