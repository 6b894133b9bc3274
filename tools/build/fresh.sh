#!/bin/sh
# Fails when marketplace/ or bin/ differs from what `npm run bundle` would write.
set -e
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
npm run -s bundle -- --out "$scratch"
for folder in marketplace bin; do
  git diff --no-index --stat --exit-code "$folder" "$scratch/$folder" || { echo "Run: npm run bundle" && exit 1; }
done
