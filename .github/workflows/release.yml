name: Release

on: workflow_dispatch

permissions:
  contents: read

jobs:
  check:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      # pnpm trades this job's identity for a short-lived npm token. See docs/releasing.md.
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run deps
      - name: Name this repository in each manifest, which npm checks against the provenance
        run: |
          for folder in . packages/*; do
            (cd "$folder" && npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git")
          done
      - name: Publish the versions that are not out yet, and tag them
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          npm run release:publish
          git push --tags
