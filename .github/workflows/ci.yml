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
      - uses: actions/checkout@v4
        with:
          # A test installs the commit of an earlier release.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # One CLI needs a newer Node than Dirigo does. The tests get it from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        name: Allow the user namespaces that keep the CLIs offline
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - if: runner.os == 'Linux'
        name: Install micromamba, with which .ci/run installs zellij
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'macOS'
        run: brew install tmux
      - run: bash .ci/run
