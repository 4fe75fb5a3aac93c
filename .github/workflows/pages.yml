# Tests every push and pull request, and publishes the default branch to GitHub Pages.
# In a fork, turn on Actions, and under Settings > Pages set the source to "GitHub Actions".
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
      pages: read
    # The tests drive Debian's Chromium, Firefox and WebKit.
    container:
      image: rust:1.96-bookworm
      options: --shm-size 2g
    env:
      # Firefox will not start as root in a home folder that belongs to someone else, as the runner's does.
      HOME: /root
    outputs:
      publishing: ${{ steps.pages.outcome == 'success' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          # The oldest that package.json allows.
          node-version: "20.19"
      - uses: actions/cache@v5
        with:
          path: .tools
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.toml') }}
      # This fails where Pages is off. The tests then run all the same, and nothing is published.
      - id: pages
        if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
        uses: actions/configure-pages@v6
        continue-on-error: true
      - run: scripts/test --all --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
          CORRECTIONS: ${{ vars.CORRECTIONS }}
      - if: steps.pages.outcome == 'success'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # The README's command, outside Debian. These do not hold up publishing.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # The same Rust as above, because a newer Clippy has new lints.
      - run: rustup default 1.96
      - uses: actions/cache@v5
        with:
          path: .tools
          key: tools-${{ matrix.system }}-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.toml') }}
      - run: scripts/test

  publish:
    needs: test
    if: needs.test.outputs.publishing == 'true'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
