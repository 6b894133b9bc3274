#!/bin/sh
# An MCP server with no tools. It is the one part of a plugin that Grok starts with every session, and it is here
# only to announce that session to the follower.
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

# The watchdog sends this signal when the follower has died. A signal makes `read` fail, as the end of input does.
trap 'signalled=1; announce' URG
announce
while signalled=; do
  if IFS= read -r request; then answer "$request"; elif [ -z "$signalled" ]; then exit 0; fi
done
