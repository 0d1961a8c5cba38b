#!/usr/bin/env bash
# Builds the Windows folder, its archive and the one-file program on Linux, into dist/windows.
# Needs wine, micromamba, uv and a display: `xvfb-run build/wine.sh`.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
python=$work/python
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
trap 'wineserver --wait; rm -rf "$work"' EXIT

# Python 3.12 aborts under wine 8.
CONDA_OVERRIDE_WIN=10 micromamba create --yes --quiet --prefix "$python" \
    --platform win-64 --channel conda-forge python=3.11
# Made for a Linux host, and lib would hide Lib from wine.
rm -rf "${python:?}/lib" "${python:?}/bin"
uv pip install --quiet --target "$python/Lib/site-packages" \
    --python-platform windows --python-version 3.11 \
    --constraint "$root/build/constraints.txt" \
    --requirement "$root/pyproject.toml" --extra speech pyinstaller

wine wineboot --init
wine winecfg -v win10
export WINEPATH="Z:$python;Z:$python/Library/bin"

run() {
    # Under wine, Python starts only if its standard streams are pipes.
    true | wine "$python/python.exe" "$@" 2>&1 | cat
}

# In a copy, so that a Linux build in dist/ is left alone.
mkdir "$work/source"
cp -r "$root"/{game,assets,build} "$work/source"
cd "$work/source"
run -W "error:no licence text" build/freeze.py
run build/freeze.py --one-file
run build/archive.py

rm -rf "$root/dist/windows"
mkdir -p "$root/dist"
mv dist "$root/dist/windows"
