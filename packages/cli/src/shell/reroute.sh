#!/bin/sh
# Usage: reroute.sh PROGRAM < the text of an alias or a function
# `command PROGRAM` and `/a/path/PROGRAM` bypass the function of that name. This prints the text with dirigo_start before
# those that begin a line, and fails if there is none.
text=$(cat)
name=$(printf %s "$1" | sed 's/[.+]/[&]/g')
piece="[^[:space:]\"'\`()=;&|<>#\\\\]|\"[^\"\`(]*\"|'[^']*'"
before="^([[:space:]]*([[:alnum:]_]+=($piece)*[[:space:]]+)*)"
after='([[:space:];]|$)'
rerouted=$(printf '%s\n' "$text" | sed -E \
  -e "s,${before}command +$name$after,\\1dirigo_start $1\\4," \
  -e "s,$before((($piece)*/$name|\"[^\"\`(]*/$name\"|'[^']*/$name')$after),\\1dirigo_start \\4,")
[ "$rerouted" != "$text" ] && printf '%s\n' "$rerouted"
