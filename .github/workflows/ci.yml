name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          # A test installs the commit of an earlier release.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      # Other versions of Node, and a few tools, come from conda-forge.
      - uses: mamba-org/setup-micromamba@v3
      - if: runner.os == 'Linux'
        name: Allow the user namespaces that keep the CLIs offline
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - if: runner.os == 'macOS'
        run: brew install tmux shellcheck fish
      - run: bash .ci/run
