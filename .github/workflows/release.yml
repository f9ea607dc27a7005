# A tag such as v1.2.0 publishes a release, with the page's archive and the command for each system.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  GH_TOKEN: ${{ github.token }}
  GH_REPO: ${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  draft:
    runs-on: ubuntu-latest
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "CHANGELOG.md has the upgrade steps."

  page:
    needs: draft
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build
      - run: gh release upload "$GITHUB_REF_NAME" sudoku-check.tar.gz --clobber

  command:
    needs: draft
    strategy:
      matrix:
        include:
          # With musl, one binary runs on any distribution.
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # Otherwise Windows needs Microsoft's C runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add "$TARGET"
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Try it
        run: test "$(installed/bin/sudoku-check 'tests/cases/contest/coci-sample-2.*')" = GRESKA
      - name: Pack and upload it
        working-directory: installed/bin
        run: |
          cp ../../LICENSE ../../docs/model.md .
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "../sudoku-check-$TARGET.zip" ./*
          else
            tar -czf "../sudoku-check-$TARGET.tar.gz" ./*
          fi
          gh release upload "$GITHUB_REF_NAME" ../sudoku-check-* --clobber

  publish:
    needs: [page, command]
    runs-on: ubuntu-latest
    steps:
      - run: gh release edit "$GITHUB_REF_NAME" --draft=false
