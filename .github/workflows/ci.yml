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
    # Ubuntu's own browsers are snaps, which do not start on a runner.
    container: rust:1.95-trixie
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  package:
    runs-on: ubuntu-latest
    # A program runs on the glibc that it was built with or any later, and this has 2.31.
    container: ubuntu:20.04
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git
      - run: |
          curl --fail --proto '=https' https://sh.rustup.rs | sh -s -- -y --profile minimal --default-toolchain "$RUSTUP_TOOLCHAIN"
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: fangyuan-linux
          path: dist

  # The game itself has never been built or run on these.
  build:
    name: test and package on ${{ matrix.os }} (untried)
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile default
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --workspace --locked
      - run: scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: fangyuan-${{ matrix.os }}
          path: dist

  site:
    runs-on: ubuntu-latest
    container: rust:1.95-trixie
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: ~/.cache/fangyuan
          key: site-${{ hashFiles('Cargo.lock', 'Cargo.toml') }}
      # Firefox refuses to run as root in a home folder that belongs to somebody else.
      - run: chown root "$HOME"
      - run: scripts/test-site chromium firefox
      - uses: actions/upload-pages-artifact@v4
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
        uses: actions/deploy-pages@v5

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
      - uses: actions/download-artifact@v7
        with:
          pattern: fangyuan-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
