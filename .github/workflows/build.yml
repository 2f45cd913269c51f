name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on systems as new as its builder, so that one is old.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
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
      - name: Run every check
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: |
          python scripts/test
          python scripts/test -m shipped
      - name: Package
        run: python scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: bowlingqt-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg
            dist/SHA256SUMS
          if-no-files-found: error
