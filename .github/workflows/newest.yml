name: Newest CLIs

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      runs: ${{ steps.list.outputs.runs }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: npm run deps
      - id: list
        run: echo "runs=$(npx tsx tools/build/newest.ts)" >>"$GITHUB_OUTPUT"

  scenarios:
    needs: list
    strategy:
      fail-fast: false
      matrix:
        run: ${{ fromJSON(needs.list.outputs.runs) }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Allow the user namespaces that keep the CLIs offline
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: sh .ci/install
      - run: npm run test:live -- ${{ matrix.run }}
