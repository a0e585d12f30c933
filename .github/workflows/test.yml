name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  all-checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # Each release of clippy brings new lints, so the checks name theirs.
      - run: rustup toolchain install 1.95 --target wasm32-unknown-unknown && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask ci

  other-systems:
    strategy:
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask test
