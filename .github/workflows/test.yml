name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: "1.95"
  CARGO_INCREMENTAL: "0"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-24.04
            chromium: /usr/bin/google-chrome
            firefox: /usr/bin/firefox
          - system: windows-2025
            chromium: C:/Program Files/Google/Chrome/Application/chrome.exe
            firefox: C:/Program Files/Mozilla Firefox/firefox.exe
          - system: macos-15
            chromium: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
            firefox: /Applications/Firefox.app/Contents/MacOS/firefox
    name: test (${{ matrix.system }})
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    # The images have the browsers, and the C++ compiler and JDK that the judge's tests need.
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/test
        env:
          CHROMIUM: ${{ matrix.chromium }}
          FIREFOX: ${{ matrix.firefox }}

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - run: scripts/lint

  install:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/check-install
