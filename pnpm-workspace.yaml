packages:
  - packages/*
# Both ship their binaries as packages, so their install scripts are not needed.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
