name: Newest CLIs

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  scenarios:
    strategy:
      fail-fast: false
      matrix:
        cli: [claude@latest, codex@latest, grok@latest, opencode@latest, opencode@2.latest]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Allow the user namespaces that keep the CLIs offline
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # On OpenCode 2 only the core scenarios are proven.
      - run: npm test -- --cli ${{ matrix.cli }} ${{ matrix.cli != 'opencode@2.latest' && '--all' || '' }}
