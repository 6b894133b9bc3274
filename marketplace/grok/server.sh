#!/bin/sh
# An MCP server with no tools. It is the one part of a plugin that Grok starts with every session, and it is here
# only to tell the follower of that session.
exec 2>/dev/null

announce() {
  /bin/sh "${0%/*}/report.sh" "$PPID" "$GROK_SESSION_ID" "${GROK_HOME:-$HOME/.grok}" $$ </dev/null
}

answer() {
  case $1 in *'"id":'*) ;; *) return ;; esac
  id=${1#*'"id":'}
  case $1 in
    *'"method":"initialize"'*)
      body='"result":{"protocolVersion":"2025-06-18","capabilities":{},"serverInfo":{"name":"dirigo","version":"1"}}'
      ;;
    *'"method":"tools/list"'*) body='"result":{"tools":[]}' ;;
    *'"method":"ping"'*) body='"result":{}' ;;
    *'"method":'*) body='"error":{"code":-32601,"message":"Method not found"}' ;;
    *) return ;;
  esac
  printf '{"jsonrpc":"2.0","id":%s,%s}\n' "${id%%[,\}]*}" "$body"
}

# The follower's watchdog rings when it has died. A signal fails `read` just as the end of input does.
trap 'rung=1; announce' URG
announce
while rung=; do
  if IFS= read -r request; then answer "$request"; elif [ -z "$rung" ]; then exit 0; fi
done
