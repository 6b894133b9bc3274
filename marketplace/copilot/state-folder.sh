# The one rule for where Dirigo's scripts keep their state. Sourcing this file sets `base` and `host`.

# It is not the temporary folder, because an agent's sandboxed tools may write there, and the follower trusts its inbox.
# After `su`, XDG_RUNTIME_DIR can be another user's.
[ -O "$XDG_RUNTIME_DIR" ] && base=$XDG_RUNTIME_DIR || base=${XDG_CACHE_HOME:-$HOME/.cache}
# Linux machines and containers often share a home, and a pid means nothing on another. So file names hold the host.
read -r host </proc/sys/kernel/hostname || host=local
