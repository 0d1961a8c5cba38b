"""What the build scripts know of the project, and where each build goes."""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
ICON = ROOT / "assets/art/icon.svg"

NAME = "concentration"
TITLE = "Concentration"
# Read, not imported: an installed `game` may be another checkout's.
VERSION: str = runpy.run_path(str(ROOT / "game/__init__.py"))["__version__"]

DIST = ROOT / "dist"
FOLDER = DIST / NAME
ONE_FILE = DIST / "one-file"
