packages:
  # The root is the `dirigo` command, which changesets versions with the rest.
  - .
  - packages/*
# pnpm links its own binary. The others need no install script.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  pnpm: true
