#!/bin/sh
# This hook is copied into Grok's own `hooks` folder. Grok loads those hooks with each session, but not a plugin's.
# The copy can outlive the plugin, and then does nothing. An install from a git URL holds the whole repository.
for plugin in "${GROK_HOME:-$HOME/.grok}"/installed-plugins/*; do
  for root in "$plugin" "$plugin/marketplace/grok"; do
    [ ! -f "$root/start-hooks/dirigo.sh" ] || exec /bin/sh "$root/report.sh"
  done
done
cat >/dev/null
