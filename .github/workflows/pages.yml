# Checks every change, and publishes main to GitHub Pages.
name: Pages

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: true

jobs:
  verify:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/unscripted
            ~/.cargo/registry
          key: tools-${{ hashFiles('Cargo.lock', 'xtask/src/tools.rs') }}
          restore-keys: tools-
      - run: rustup toolchain install 1.95 --component clippy,rustfmt && rustup default 1.95
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v3
        with:
          path: www/dist

  publish:
    if: github.event_name == 'push'
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
