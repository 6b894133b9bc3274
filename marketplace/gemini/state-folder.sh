# shellcheck shell=sh
# The one rule for where Dirigo's scripts keep their state, and for the Node that they start.
# Sourcing this file sets `base` and `space`, and running it prints those and `node`.

# The follower trusts its inbox, so this is neither the temporary folder nor ~/.cache, where agents' sandboxed tools may
# write. After `su`, XDG_RUNTIME_DIR can be another user's.
# shellcheck disable=SC3067 # dash and bash both have -O
[ -O "$XDG_RUNTIME_DIR" ] && base=$XDG_RUNTIME_DIR || base=${XDG_STATE_HOME:-$HOME/.local/state}

# Machines and containers often share a home, so file names say where their pids count. It equals `Processes.space`.
if [ -r /proc/sys/kernel/random/boot_id ]; then
  read -r boot </proc/sys/kernel/random/boot_id
  space=$(readlink /proc/self/ns/pid)
  space=${space#*\[}
  space=${boot%%-*}-${space%\]}
else
  space=local
fi

# Sets `node` to the one that `dirigo setup` remembered, because the PATH's may depend on the project. Fails if there is none.
find_node() {
  node=${XDG_DATA_HOME:-$HOME/.local/share}/dirigo/node
  [ -x "$node" ] || { command -v node >/dev/null && node=node; }
}

case $0 in */state-folder.sh)
  find_node || node=
  printf '%s\0' "$base" "$space" "$node"
  ;;
esac
