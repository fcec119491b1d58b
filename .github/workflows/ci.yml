# Untried: no job here has been run on GitHub. The Linux jobs call the scripts that are run by hand.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_TARGET_DIR: target

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: fangyuan-linux
          path: dist

  # The game itself has never been built or run on these.
  build:
    name: build on ${{ matrix.os }} (untried)
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo build --release --locked --workspace
      - uses: actions/upload-artifact@v4
        with:
          name: fangyuan-${{ matrix.os }}
          path: |
            target/release/fangyuan
            target/release/fangyuan-cli
            target/release/*.exe
            LICENSE-*
