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
        python: ["3.11", "3.15"]  # the oldest that the game allows, and the newest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb openbox xdotool libxss1
      - run: python -m pip install --constraint build/constraints.txt --editable ".[dev]"
      - run: python -m pytest -n auto
      - run: python -m pytest -n auto -m long

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, because a build can need a glibc as new as its builder's.
          - os: ubuntu-24.04
            container: python:3.11-bookworm
            program: dist/concentration/concentration
          - os: ubuntu-24.04-arm
            container: python:3.11-bookworm
            program: dist/concentration/concentration
          - os: windows-latest
            program: dist/concentration/concentration-console.exe
          - os: macos-15
            program: dist/Concentration.app/Contents/MacOS/concentration
          - os: macos-15-intel
            program: dist/Concentration.app/Contents/MacOS/concentration
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install --constraint build/constraints.txt --editable ".[dev]"
      - run: python -W "error:no licence text" build/freeze.py
      - run: ${{ matrix.program }} simulate --games 20
      - name: Play and draw, with no window
        run: ${{ matrix.program }} bench --size 800x480
        env:
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: ${{ matrix.program }} --version | tr -d '\r' | grep -Fx "concentration ${GITHUB_REF_NAME#v}"
      - name: Check that it runs on Ubuntu 22.04's glibc, and make the package
        if: runner.os == 'Linux'
        run: |
          glibc=$(python build/glibc.py)
          dpkg --compare-versions "$glibc" le 2.35
          python build/deb.py
      - if: runner.os == 'Windows'
        run: python build/freeze.py --one-file
      - run: python build/archive.py
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ runner.os }}-${{ runner.arch }}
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
