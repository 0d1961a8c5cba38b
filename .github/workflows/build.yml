name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes xvfb openbox xdotool
      - run: python -m pip install --constraint build/constraints.txt --editable ".[dev]"
      - run: python -m pytest

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, because the build needs a glibc as new as its builder's.
          - os: ubuntu-22.04
            program: dist/concentration/concentration
          - os: windows-latest
            program: dist/concentration/concentration-console.exe
          - os: macos-latest
            program: dist/Concentration.app/Contents/MacOS/concentration
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint build/constraints.txt --editable ".[dev]"
      - run: python -W "error:no licence text" build/freeze.py
      - run: ${{ matrix.program }} simulate --games 20
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: ${{ matrix.program }} --version | tr -d '\r' | grep -Fx "concentration ${GITHUB_REF_NAME#v}"
      - run: python build/archive.py
      - if: runner.os == 'Linux'
        run: python build/deb.py
      - if: runner.os == 'Windows'
        run: python build/freeze.py --one-file && mv dist/one-file/* dist
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.tar.xz
            dist/*.deb
            dist/*.zip
            dist/*.exe
            dist/*.txt
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
