# shellcheck shell=bash
# Usage: bash|zsh -i describe.sh PROGRAM...
# For `doctor`: prints what the rc file has made of each name, in the form that wrapped.ts reads.

# An interactive shell would add these lines to the user's history.
unset HISTFILE
printf '\0%s' "${_dirigo_folder-}"
for _dirigo_program; do
  printf '\0'
  alias "$_dirigo_program" 2>/dev/null
  printf '\0'
  typeset -f "$_dirigo_program"
done
printf '\0'
