# Untried: no job here has been run on GitHub. The Linux jobs call the scripts that are run by hand.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TARGET_DIR: target
  # Pinned, since warnings are denied and each release of Rust brings new ones.
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install $RUSTUP_TOOLCHAIN --profile default
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install $RUSTUP_TOOLCHAIN --profile default
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: fangyuan-linux
          path: dist

  # The game itself has never been built or run on these.
  build:
    name: test and build on ${{ matrix.os }} (untried)
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install $RUSTUP_TOOLCHAIN --profile default
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked
      - run: cargo build --release --locked --workspace
      # An artifact loses its files' permissions, and an archive inside it keeps them.
      - run: |
          mkdir -p dist/fangyuan
          cp LICENSE-* README.md dist/fangyuan
          cp assets/fonts/LICENSE dist/fangyuan/LICENSE-FONTS
          find target/release -maxdepth 1 \( -name fangyuan -o -name fangyuan-cli -o -name '*.exe' \) -exec cp {} dist/fangyuan \;
          tar --create --gzip --file dist/fangyuan-${{ runner.os }}-${{ runner.arch }}.tar.gz --directory dist fangyuan
      - uses: actions/upload-artifact@v4
        with:
          name: fangyuan-${{ matrix.os }}
          path: dist/*.tar.gz

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install $RUSTUP_TOOLCHAIN --profile default
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fangyuan
          key: site-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      - run: scripts/test-site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [test, site]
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

  release:
    if: github.ref_type == 'tag'
    needs: [test, package, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: fangyuan-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
