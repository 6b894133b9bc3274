packages:
  # The root is the `dirigo` command, which changesets versions with the rest.
  - .
  - packages/*
# Both ship their binaries as packages, so their install scripts are not needed.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
