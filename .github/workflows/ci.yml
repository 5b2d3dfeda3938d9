name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  # The rust-version of Cargo.toml.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  lint:
    name: Format, lints and public API
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # The API is compared with the last release's.
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          cache-directories: ~/.cache/cargo-semver-checks
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets --all-features -- -D warnings
      - run: .ci/python
      - run: .ci/semver

  package:
    name: Test and package on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old system, since a program needs the glibc that it was built with: 2.35 here.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Give the container what a runner has
        if: matrix.system == 'linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends \
            ca-certificates curl dpkg-dev g++ gcc git libc6-dev python-is-python3 \
            python3-dev python3-venv xauth xserver-xorg-core xserver-xorg-video-dummy \
            xvfb openbox dbus at-spi2-core libgl1 libegl1 libgl1-mesa-dri libx11-xcb1 \
            libxcursor1 libxi6 libxrender1 libxkbcommon-x11-0 libfontconfig1
          curl --proto '=https' --fail --silent https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.11"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked -- --skip snapshots
      - name: Compare snapshots, which another processor may draw slightly otherwise
        continue-on-error: true
        run: cargo test --locked --lib snapshots
      - name: Test real windows
        if: matrix.system == 'linux'
        run: cargo test --locked --test window -- --ignored --test-threads 1
      - run: python packaging/${{ matrix.system }}.py --output dist
      - name: Play the packaged game
        run: packaging/smoke/run dist/minesweeper-* --screenshots screenshots
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshots-${{ matrix.system }}
          path: screenshots/
      - name: Install the .deb
        if: matrix.system == 'linux'
        run: |
          apt-get install --yes --no-install-recommends ./dist/*.deb
          minesweeper --version
      - uses: actions/upload-artifact@v6
        with:
          name: minesweeper-${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  release:
    name: Publish the tag's packages
    if: github.ref_type == 'tag'
    needs: [lint, package]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          pattern: minesweeper-*
          merge-multiple: true
          path: dist
      - run: packaging/publish "$GITHUB_REF_NAME" dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
