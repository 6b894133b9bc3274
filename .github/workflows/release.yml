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
      - name: Publish the VS Code extension to each store that has a token
        working-directory: marketplace/vscode
        env:
          VSCE_PAT: ${{ secrets.VSCE_PAT }}
          OVSX_PAT: ${{ secrets.OVSX_PAT }}
        run: |
          npm pkg set repository.type=git "repository.url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          npx --yes @vscode/vsce@3 package --no-dependencies --out "$RUNNER_TEMP/dirigo.vsix" \
            --baseImagesUrl "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/raw/$GITHUB_SHA/packages/vscode-extension"
          if [ -n "$VSCE_PAT" ]; then npx --yes @vscode/vsce@3 publish --skip-duplicate --packagePath "$RUNNER_TEMP/dirigo.vsix"; fi
          if [ -n "$OVSX_PAT" ]; then npx --yes ovsx@0.10 publish --skip-duplicate "$RUNNER_TEMP/dirigo.vsix"; fi
