name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A build needs a glibc about as new as its builder's, so that is Debian 12. The image's Python
    # is compiled there: Debian's own would bring in a libexpat that needs glibc 2.36.
    container:
      image: python:3.11-bookworm
      # Something must reap the tests' orphans, and their displays need shared memory.
      options: --init --shm-size=1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Let git read a checkout that the container's user doesn't own
        run: git config --system --add safe.directory '*'
      - name: Run every check
        run: bash .ci/run
      - name: Package
        run: python scripts/package
      - name: Check that the build runs on glibc 2.35
        run: |
          needed=$(dpkg-deb --field dist/*.deb Depends | grep -oP 'libc6 \(>= \K[0-9.]+')
          echo "It needs glibc $needed."
          dpkg --compare-versions "$needed" le 2.35
      - uses: actions/upload-artifact@v4
        with:
          name: bowlingqt-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/SHA256SUMS
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Run the tests
        run: |
          python scripts/test
          python scripts/test -m shipped
      - name: Package
        run: python scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: bowlingqt-${{ runner.os }}
          path: |
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg
            dist/SHA256SUMS
          if-no-files-found: error
